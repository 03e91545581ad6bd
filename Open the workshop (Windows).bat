@echo off
rem Double-click this file to open the workshop in your browser.
pushd "%~dp0"
if not exist run.py goto still_packed

set "PYTHON=py -3"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && goto open
set "PYTHON=python"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && goto open

echo gridrules needs Python 3.11 or newer, and this computer does not have it.
echo Install it from https://www.python.org/downloads/ and then double-click this file again.
pause
exit /b 1

:still_packed
echo This file needs the rest of its folder. If it came in a zip file, extract all of that first.
pause
exit /b 1

:open
%PYTHON% run.py workshop %*
if errorlevel 1 pause
