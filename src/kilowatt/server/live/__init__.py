"""Private. Tables in memory: who is watching, and the bots that think for them."""
