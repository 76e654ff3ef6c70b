"""A deck → things to print. Layouts make plain shapes; a separate step draws them."""

TARGETS = ("home", "gutterfold", "calibration", "kit", "press", "drivethru", "mpc", "tgc", "png", "tts", "xlsx")
