"""Labels to put on the numbered spots of a picture."""
