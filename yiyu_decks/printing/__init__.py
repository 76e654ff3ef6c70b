"""A deck → things to print. Layouts make plain shapes; a separate step draws them."""
