"""One service for each job that the loop has done for it."""
