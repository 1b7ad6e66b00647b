package sandbox

import "golang.org/x/sys/unix"

const architecture = unix.AUDIT_ARCH_AARCH64

var (
	olderCalls []uint32
	olderRules []rule
)
