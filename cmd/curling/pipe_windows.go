package main

// endWithReader does nothing here: a closed pipe is noticed at the next write.
func endWithReader() {}
