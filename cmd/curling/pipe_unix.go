//go:build unix

package main

import (
	"errors"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// endWithReader ends the process once nobody reads its output, without waiting
// for the next write, which a long search may put off. Quick work never starts it.
func endWithReader() {
	time.AfterFunc(100*time.Millisecond, func() {
		output := []unix.PollFd{{Fd: int32(unix.Stdout), Events: unix.POLLHUP}} // macOS reports nothing unless asked
		for err := error(unix.EINTR); errors.Is(err, unix.EINTR); {
			_, err = unix.Poll(output, -1)
		}
		if output[0].Revents&(unix.POLLERR|unix.POLLHUP) != 0 {
			os.Exit(128 + int(unix.SIGPIPE))
		}
	})
}
