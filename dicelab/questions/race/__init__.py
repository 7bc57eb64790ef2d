"""How long is this board?"""
