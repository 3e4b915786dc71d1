"""What every link and file shares, whatever it holds."""
