"""Making a map: from spreadsheets or from a real country, and back out to spreadsheets."""
