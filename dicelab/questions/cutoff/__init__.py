"""Where does a running total stop?"""
