from gridrules.cli.main import main

main()
