package record

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// Seed returns the private seed, from which the boards are made that a class is marked on.
// If there is none it makes one. The sentence tells the teacher of it.
func (r *Record) Seed() (seed uint64, sentence string, err error) {
	path := filepath.Join(r.Dir, "seed")
	// Two first runs at once must agree on one seed.
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return 0, "", err
	}
	defer lock.Close()

	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, "", err
	}
	if seed, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 64); err == nil {
		return seed, fmt.Sprintf("marking on the private seed %d, which is kept in %s", seed, path), nil
	}
	seed = rand.Uint64() // the runtime seeds it from the system, with a cipher
	if err := atomic.WriteFile(path, strings.NewReader(fmt.Sprintln(seed))); err != nil {
		return 0, "", err
	}
	hadSeed := KeyOf("a seed was made")
	sentence = "%s had no seed, so marking on the new private seed %d; keep it from your students. " +
		"For the boards of an earlier run elsewhere, give its --seed or its --record"
	if r.Get(hadSeed, new(bool)) {
		sentence = "the seed in %s is lost, so marking on the new private seed %d, which may move the marks of " +
			"wrong programs a little. If you noted the old one, put it back into that file"
	}
	return seed, fmt.Sprintf(sentence, path, seed), r.Put(hadSeed, true)
}
