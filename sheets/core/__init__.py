"""What every wing needs: loading, saving, screens, rolling and explaining."""
