"""The computer that VedaClass runs on: its data folder, addresses, console and processes."""
