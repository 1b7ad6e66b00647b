// Package export writes a suite out: as plain files for oj, or as an ICPC problem package.
package export

import (
	"archive/zip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/suite"
)

// The layouts.
const (
	OJ       = "oj"
	ICPC     = "icpc"
	ForClass = "handout"
)

//go:embed icpc
var icpcFiles embed.FS

// timeLimit is in seconds, for DOMjudge, which derives none from the solution.
const timeLimit = "5\n"

// A Layout has the text of each file, by its path with slashes.
type Layout map[string]string

// LayOut arranges the files of a suite, whose first is the sample.
func LayOut(kind string, files []suite.File) Layout {
	l := Layout{}
	for i, f := range files {
		base, answerEnding := f.Name, ".out"
		if kind == ICPC {
			base, answerEnding = path.Join("data", [...]string{"sample", "secret"}[min(i, 1)], f.Name), ".ans"
			l[base+".desc"] = f.Description + "\n"
		}
		l[base+".in"], l[base+answerEnding] = string(grid.ContestFile(f.Boards)), answerText(f)
	}
	if kind == ICPC {
		l.addPackage(files[0])
	}
	return l
}

func answerText(f suite.File) string {
	var text strings.Builder
	for _, answer := range f.Answers {
		fmt.Fprintln(&text, answer)
	}
	return text.String()
}

// rejected has the submissions that the data must fail, as edits of the accepted one.
var rejected = map[string]struct{ fault, old, new string }{
	"wrong_answer/not_put_back": {"Does not put a broken block back.", "    board[ny][nx] = Block;\n", ""},
	"wrong_answer/limit_9":      {"Allows 9 throws only.", "limit = 10", "limit = 9"},
	"wrong_answer/gives_up": {"Gives up on a board after 30,000 calls.", "  if (made + 1 >= best)",
		"  static int calls;\n  calls = made == 0 ? 0 : calls + 1;\n  if (made + 1 >= best || calls > 30000)"},
	"time_limit_exceeded/no_cutoff": {"Follows routes of any length, and minds the limit only when it prints.", "best = limit + 1;", "best = 1000;"},
}

func (l Layout) addPackage(sample suite.File) {
	id := l.uuid()
	l.addEmbedded(icpcFiles, "icpc")
	for name, edit := range rejected {
		solution := l["submissions/accepted/search.cpp"]
		code := solution[strings.Index(solution, "#include"):]
		l["submissions/"+name+".cpp"] = "// " + edit.fault + "\n" + strings.Replace(code, edit.old, edit.new, 1)
	}
	l["problem.yaml"] += "uuid: " + id + "\n"
	l["problem.html"] = statementPage(l["problem_statement/problem.en.tex"], sample)
}

func (l Layout) addEmbedded(files embed.FS, folder string) {
	_ = fs.WalkDir(files, folder, func(name string, _ fs.DirEntry, _ error) error { // embedded files cannot fail
		if text, err := files.ReadFile(name); err == nil {
			l[strings.TrimPrefix(name, folder+"/")] = string(text)
		}
		return nil
	})
}

// uuid is of version 8, from the files, so that a seed gives the same package.
func (l Layout) uuid() string {
	sum := sha256.Sum256(fmt.Append(nil, map[string]string(l)))
	sum[6], sum[8] = sum[6]&0x0f|0x80, sum[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16])
}

// AddTimeLimit adds the file from which DOMjudge takes the limit when it imports a zip.
// It is no part of the package format, which forbids a name that begins with a dot.
func (l Layout) AddTimeLimit() { l[".timelimit"] = timeLimit }

// WriteZip writes the files at the root of an archive.
func (l Layout) WriteZip(w io.Writer) error {
	archive := zip.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(l)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		header.SetMode(0o644)
		file, err := archive.CreateHeader(header)
		if err == nil {
			_, err = io.WriteString(file, l[name])
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}
