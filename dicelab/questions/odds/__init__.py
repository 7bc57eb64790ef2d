"""What can I expect from this roll, list, rule or program?"""
