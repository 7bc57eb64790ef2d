"""What if a number changes? Its values, as a chart or as a table against a second number."""
