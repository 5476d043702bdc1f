"""Results as JSON, tables, spreadsheets and saved files."""
