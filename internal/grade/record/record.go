// Package record keeps what grade must know from one run to the next, in a folder that only its owner can read.
//
// Beside the seed it has entries, each in a file of its own, so that two runs at once lose nothing. An entry is
// found by all that it depends on, and is encrypted with a checksum of that. So the folder shows no name
// and no line of anybody's program, and an entry that is damaged is merely not found.
package record

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// A Record is such a folder. The nil Record has nothing, and keeps nothing.
type Record struct{ Dir string }

const entries = "entries"

// Open makes the folder if need be. With no name, it takes the one in the user's configuration folder.
func Open(dir string) (*Record, error) {
	if dir == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return nil, err
		}
		dir = filepath.Join(config, "curling", "grade")
	}
	if err := os.MkdirAll(filepath.Join(dir, entries), 0o700); err != nil {
		return nil, err
	}
	return &Record{Dir: dir}, nil
}

// A Key is the checksum of all that an entry depends on.
type Key [sha256.Size]byte

// KeyOf returns the key for some texts.
func KeyOf(parts ...string) Key { return sha256.Sum256(fmt.Appendf(nil, "%q", parts)) }

func (k Key) cipher() cipher.AEAD {
	block, _ := aes.NewCipher(k[:])                  // the size is right
	sealer, _ := cipher.NewGCMWithRandomNonce(block) // it takes any AES
	return sealer
}

func (r *Record) pathOf(key Key) string {
	return filepath.Join(r.Dir, entries, fmt.Sprintf("%x", sha256.Sum256(key[:])))
}

// Get fills in the value that a pointer points to, and reports whether there was such an entry.
func (r *Record) Get(key Key, pointer any) bool {
	if r == nil {
		return false
	}
	sealed, _ := os.ReadFile(r.pathOf(key)) // then it does not open
	plain, err := key.cipher().Open(nil, nil, sealed, nil)
	return err == nil && gob.NewDecoder(bytes.NewReader(plain)).Decode(pointer) == nil
}

// Put keeps a value.
func (r *Record) Put(key Key, value any) error {
	if r == nil {
		return nil
	}
	var plain bytes.Buffer
	if err := gob.NewEncoder(&plain).Encode(value); err != nil {
		return err
	}
	return atomic.WriteFile(r.pathOf(key), bytes.NewReader(key.cipher().Seal(nil, nil, plain.Bytes(), nil)))
}
