"""Who plays which character: handing over, lending and taking back."""
