package language

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MostBytes is how large one person's sources may be.
const MostBytes = 64 << 20

// A Source is one program: a file with an entry point, and the files that may go with it.
type Source struct {
	*Language
	home   string     // a folder
	files  []string   // within it: the entry point, and then all that is copied beside it
	builds [][]string // the sets of them to try compiling, each with the entry point first
}

// Entry returns the name of the file with the entry point.
func (s *Source) Entry() string { return ValidText(filepath.ToSlash(s.files[0])) }

// UntriedChoices returns a sentence if another choice among the helpers might have made a
// better program than the one that was built, which is nil if none was. Otherwise it returns "".
func (s *Source) UntriedChoices(built *Program) string {
	helpers := len(s.builds[len(s.builds)-1]) - 1
	used := -1
	if built != nil {
		used = len(built.Files) - 1
	}
	if helpers < 2 || used == 0 || used == helpers {
		return ""
	}
	const sentence = "%s does not build alone, and not every choice among the %d files with no main was tried"
	return fmt.Sprintf(sentence, s.Entry(), helpers)
}

// Paths returns where the files are.
func (s *Source) Paths() (paths []string) {
	for _, name := range s.files {
		paths = append(paths, filepath.Join(s.home, name))
	}
	return paths
}

// Fingerprint is the same for sources that differ only in comments, spacing, names and strings. It covers
// the entry point and the files that it mentions, and is "" for a source with no code.
func (s *Source) Fingerprint() string {
	entry, _ := s.read(s.home, s.files[0]) // building it has told
	texts := []string{s.Tokens(entry.Text).Shape()}
	for _, name := range s.files[1:] {
		stem := strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
		if !isCalledMain(name) && regexp.MustCompile(`\b`+regexp.QuoteMeta(ValidText(stem))+`\b`).MatchString(entry.Text) {
			f, _ := s.read(s.home, name)
			texts = append(texts, s.Tokens(f.Text).Shape())
		}
	}
	slices.Sort(texts)
	if whole := strings.Join(texts, ""); whole != "" {
		return fmt.Sprintf("%x", sha256.Sum256([]byte(whole)))
	}
	return ""
}

// A File is a source file, under the name that the user knows.
type File struct{ Name, Text string }

// Line returns a line without the space around it, or "" if there is none such.
func (f File) Line(number int) string {
	if lines := strings.Split(f.Text, "\n"); number > 0 && number <= len(lines) {
		return strings.TrimSpace(ValidText(lines[number-1]))
	}
	return ""
}

// ValidText returns text as UTF-8. What is not that is taken for Shift-JIS, which
// leaves the ASCII in other two-byte encodings, such as GBK, as it is too.
func ValidText(text string) string {
	if !utf8.ValidString(text) {
		text, _ = japanese.ShiftJIS.NewDecoder().String(text) // it replaces what it cannot decode
	}
	return text
}

// read returns a file as its compiler takes it. Bytes that are not UTF-8 stay in C
// and C++, as on a contest's judge, where they can swallow a line.
func (l *Language) read(home, name string) (File, error) {
	path := filepath.Join(home, name)
	if info, err := os.Stat(path); err == nil && info.Size() > MostBytes {
		return File{}, fmt.Errorf("%s is past the limit of %d MiB", ValidText(name), MostBytes>>20)
	}
	raw, err := os.ReadFile(path)
	if err != nil {
		return File{}, err
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(raw))
	if !l.IsC() && l.Name != Python { // which may declare its encoding
		text = ValidText(text)
	}
	return File{ValidText(name), text}, err
}

// nameInWork returns what a file is called in the scratch folder. A Java file takes
// the name of its public class, whatever it was handed in as.
func (l *Language) nameInWork(f File, number int) string {
	switch l.Name {
	case Go:
		return fmt.Sprintf("file%d.go", number) // other names can have a meaning
	case Java:
	default:
		return f.Name
	}
	name, tokens := "Source", l.Tokens(f.Text)
	for i, public := 0, false; i+1 < len(tokens); i++ {
		switch {
		case tokens.Is(i, "{"):
			i, public = tokens.Closer(i), false
		case tokens.Is(i, "public"):
			public = true
		case public && tokens.Is(i, "class", "interface", "enum", "record") && tokens[i+1].IsName():
			name = tokens[i+1].Text
		}
	}
	return filepath.Join(fmt.Sprint(number), name+".java")
}
