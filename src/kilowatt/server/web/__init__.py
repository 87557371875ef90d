"""Private. The routes, the sockets and the guards in front of them."""
