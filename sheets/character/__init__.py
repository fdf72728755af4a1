"""Who a character is: scores, classes, features, conditions and story."""
