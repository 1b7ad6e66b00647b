package download

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ulikunitz/xz"

	"github.com/curling/curling/internal/run/language"
)

// The limits for one student. Only sources, headers and archives are unpacked, and count as bytes.
const (
	mostBytes   = language.MostBytes
	mostInTars  = 256 << 20 // of all files in tar archives, which have to be read through
	mostEntries = 20_000
	mostNesting = 3 // archives within each other
)

// A limitError says which of those a student's work is past.
type limitError string

func (e limitError) Error() string { return "it is past the limit of " + string(e) }

// An unpacker copies what one student sent into a scratch folder.
type unpacker struct {
	root          *os.Root
	bytes, inTars int64
	entries       int
	sources       []string // and headers, within the root
	others        []string // the names of all else
	unread        []string // see Work
	checksum      hash.Hash
}

// archiveEnding returns "" for a file that is no archive.
func archiveEnding(name string) string {
	for ending := range strings.FieldsSeq(".zip .tar .tar.gz .tgz .tar.xz .txz") {
		if strings.HasSuffix(strings.ToLower(name), ending) {
			return ending
		}
	}
	return ""
}

// Work is what was found in a submission.
type Work struct {
	*language.Folder
	Files    []string // the names of all that was there
	Checksum string   // of the sources, and of Unread
	Unread   []string // a sentence on each file that could be a program, and cannot be judged
}

// Unpack copies the submission's sources into a scratch folder, and finds the programs among them.
func (s *Submission) Unpack(scratch string) (Work, error) {
	if s.err != nil {
		return Work{}, s.err
	}
	root, err := os.OpenRoot(scratch)
	if err != nil {
		return Work{}, err
	}
	defer root.Close()
	items := slices.Concat(s.items, s.includedHeaders())
	if s.Layout == Canvas {
		items = withFirstNames(items)
	}
	u := &unpacker{root: root, checksum: sha256.New()}
	for _, it := range items {
		if err := u.unpack(it, "", 0); err != nil {
			return Work{}, err
		}
	}
	fmt.Fprintf(u.checksum, "%q", u.unread)
	return Work{
		Checksum: fmt.Sprintf("%x", u.checksum.Sum(nil)),
		Folder:   language.NewFolder(scratch, u.sources),
		Files:    append(u.others, u.sources...),
		Unread:   u.unread,
	}, nil
}

// includedHeaders returns the loose headers that a loose source file includes.
func (s *Submission) includedHeaders() (headers []item) {
	if len(s.looseHeaders) == 0 || len(s.items) != 1 {
		return nil
	}
	read := func(name string) (string, bool) {
		it, found := s.looseHeaders[name]
		if name == s.Entry {
			it, found = s.items[0], true
		}
		if !found {
			return "", false
		}
		text, _ := it.beginning() // unpacking it will tell
		return text, true
	}
	for _, name := range language.Included(s.Entry, read) {
		headers = append(headers, s.looseHeaders[name])
	}
	return headers
}

func (u *unpacker) unpack(it item, folder string, nesting int) (err error) {
	if u.entries++; u.entries > mostEntries {
		return limitError(fmt.Sprint(mostEntries, " files"))
	}
	switch name := filepath.FromSlash(path.Join(folder, it.name)); {
	case nesting > 0 && (it.name == "" || isHiddenPath(it.name)):
	case archiveEnding(name) != "":
		return u.unpackArchive(it, name, nesting+1)
	case language.Of(name) != nil || language.IsHeader(name):
		if name, err = u.copy(it, name); err == nil {
			u.sources = append(u.sources, name)
		}
	default:
		u.others = append(u.others, path.Base(it.name))
		if why := it.whyNotJudged(filepath.ToSlash(name)); why != "" {
			u.unread = append(u.unread, why)
		}
	}
	return err
}

// copy returns the name that the file got, which differs if it was there already.
func (u *unpacker) copy(it item, name string) (string, error) {
	if _, err := u.root.Lstat(name); !errors.Is(err, os.ErrNotExist) {
		name = filepath.Join(fmt.Sprint("again-", len(u.sources)), name)
	}
	from, err := it.open()
	if err != nil {
		return name, err
	}
	defer from.Close()
	text, err := io.ReadAll(io.LimitReader(from, mostBytes-u.bytes+1))
	if err != nil {
		return name, err
	}
	u.bytes += int64(len(text))
	if u.bytes > mostBytes {
		return name, limitError(fmt.Sprint(mostBytes>>20, " MiB unpacked"))
	}
	if archiveEnding(it.name) == "" { // the same sources may be packed in many ways
		fmt.Fprintf(u.checksum, "%q %x\n", name, sha256.Sum256(text))
	}
	if err := u.root.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return name, err
	}
	return name, u.root.WriteFile(name, text, 0o666)
}

// unpackArchive puts a student's own archive into a folder of the same name. One that
// cannot be read does not keep the files beside it from being judged.
func (u *unpacker) unpackArchive(it item, name string, nesting int) error {
	if nesting > mostNesting {
		return limitError(fmt.Sprint(mostNesting, " archives nested within each other"))
	}
	copied, err := u.copy(it, fmt.Sprint(".archive-", u.entries))
	if err != nil {
		return err
	}
	each := func(inner item) error { return u.unpack(inner, filepath.ToSlash(name), nesting) }
	if ending := archiveEnding(name); ending == ".zip" {
		err = eachInZip(filepath.Join(u.root.Name(), copied), each)
	} else {
		err = u.eachInTar(copied, ending, each)
	}
	switch isOurs := errors.As(err, new(*fs.PathError)); {
	case err == nil || isOurs || errors.As(err, new(limitError)):
		return err
	case errors.Is(err, errPassword):
		u.unread = append(u.unread, path.Base(it.name)+" has a password")
	default:
		u.unread = append(u.unread, path.Base(it.name)+" is damaged")
	}
	return nil
}

func eachInZip(path string, each func(item) error) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	defer archive.Close()
	for _, it := range itemsOf(&archive.Reader) {
		if err := each(it); err != nil {
			return err
		}
	}
	return nil
}

func (u *unpacker) eachInTar(name, ending string, each func(item) error) error {
	file, err := u.root.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	var stream io.Reader = bufio.NewReader(file)
	if strings.HasSuffix(ending, "gz") {
		stream, err = gzip.NewReader(stream)
	} else if strings.HasSuffix(ending, "xz") {
		stream, err = xz.NewReader(stream)
	}
	for archive := tar.NewReader(stream); err == nil; {
		var header *tar.Header
		if header, err = archive.Next(); err != nil {
			break
		}
		if u.inTars += min(header.Size, mostInTars+1); u.inTars > mostInTars {
			return limitError(fmt.Sprint(mostInTars>>20, " MiB in tar archives"))
		}
		it := item{open: func() (io.ReadCloser, error) { return io.NopCloser(archive), nil }}
		if header.Typeflag == tar.TypeReg { // anything else is only counted
			it.name = safeName(header.Name)
		}
		err = each(it)
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
