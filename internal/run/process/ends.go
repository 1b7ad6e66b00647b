package process

import "bytes"

const headBytes, tailBytes = 4000, 1000

// ends keeps the start and the end of what is written to it. An error is mostly
// named at the start, but Python names it at the end.
type ends struct {
	head, tail []byte
	dropped    bool
}

func (e *ends) Write(text []byte) (int, error) {
	n := min(len(text), headBytes-len(e.head))
	e.head = append(e.head, text[:n]...)
	e.tail = append(e.tail, text[n:]...)
	if extra := len(e.tail) - tailBytes; extra > 0 {
		e.tail, e.dropped = append(e.tail[:0], e.tail[extra:]...), true
	}
	return len(text), nil
}

// String cuts at line ends where it can.
func (e *ends) String() string {
	if !e.dropped {
		return string(e.head) + string(e.tail)
	}
	head, tail := e.head, e.tail
	if end := bytes.LastIndexByte(head, '\n'); end > 0 {
		head = head[:end]
	}
	if _, rest, _ := bytes.Cut(tail, []byte("\n")); len(rest) > 0 {
		tail = rest
	}
	return string(head) + "\n[...]\n" + string(tail)
}
