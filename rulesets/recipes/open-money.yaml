format: 1
name: Open money
about: Everyone can see how much money the others have.
money_hidden: false
