package grade

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/curling/curling/internal/judge/language"
)

// The limits for one student. Only sources, headers and zips are unpacked, and count as bytes.
const (
	mostBytes   = 64 << 20
	mostEntries = 20_000
	mostNesting = 3 // zips within each other
)

// An unpacker copies what one student sent into a scratch folder.
type unpacker struct {
	dir     string
	bytes   int64
	entries int
	sources []string // and headers, within dir
	others  []string // the names of all else
}

func (u *unpacker) unpackStudent(s *Student) error {
	items := slices.Clone(s.items)
	for i, it := range s.items {
		first := firstName(it.name)
		if s.system != canvas || slices.ContainsFunc(items, func(other item) bool { return other.name == first }) {
			continue
		}
		if language.IsHeader(it.name) { // it may be included under either name
			items = append(items, it)
		}
		items[i].name = first
	}
	return u.unpack(items, "", 0)
}

func (u *unpacker) unpack(items []item, folder string, nesting int) error {
	u.entries += len(items)
	if u.entries > mostEntries {
		return fmt.Errorf("it is past the limit of %d files", mostEntries)
	}
	for _, it := range items {
		name := filepath.FromSlash(path.Join(folder, it.name))
		var err error
		switch {
		case isZip(name):
			err = u.unpackZip(it, name, nesting+1)
		case language.Of(name) != nil || language.IsHeader(name):
			name, err = u.copy(it, name)
			u.sources = append(u.sources, name)
		default:
			u.others = append(u.others, path.Base(it.name))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// copy returns the name that the file got, which differs if it was there already.
func (u *unpacker) copy(it item, name string) (string, error) {
	if _, err := os.Lstat(filepath.Join(u.dir, name)); !errors.Is(err, os.ErrNotExist) {
		name = filepath.Join(fmt.Sprint("again-", len(u.sources)), name)
	}
	root, err := os.OpenRoot(u.dir)
	if err != nil {
		return name, err
	}
	defer root.Close()
	if err := root.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return name, err
	}
	to, err := root.Create(name)
	if err != nil {
		return name, err
	}
	from, err := it.open()
	if err != nil {
		return name, errors.Join(err, to.Close())
	}
	defer from.Close()
	n, err := io.Copy(to, io.LimitReader(from, mostBytes-u.bytes+1))
	if u.bytes += n; u.bytes > mostBytes {
		err = fmt.Errorf("it is past the limit of %d MiB unpacked", mostBytes>>20)
	}
	return name, errors.Join(err, to.Close())
}

// unpackZip puts a student's own zip into a folder of the same name.
func (u *unpacker) unpackZip(it item, name string, nesting int) error {
	if nesting > mostNesting {
		return fmt.Errorf("it is past the limit of %d zips nested within each other", mostNesting)
	}
	copied, err := u.copy(it, fmt.Sprint(".archive-", u.entries, "-", u.bytes))
	if err != nil {
		return err
	}
	archive, err := zip.OpenReader(filepath.Join(u.dir, copied))
	if err != nil {
		u.others = append(u.others, path.Base(it.name)+" (a damaged zip)")
		return nil
	}
	defer archive.Close()
	return u.unpack(itemsOf(&archive.Reader), filepath.ToSlash(name), nesting)
}
