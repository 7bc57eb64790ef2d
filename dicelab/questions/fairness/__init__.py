"""Would fair dice look this uneven?"""
