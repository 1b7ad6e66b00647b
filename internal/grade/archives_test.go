package grade

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"testing"

	"github.com/ulikunitz/xz"
)

func tarOf(ending, name, text string) string {
	var plain, packed bytes.Buffer
	w := tar.NewWriter(&plain)
	_ = w.WriteHeader(&tar.Header{Name: "link.c", Typeflag: tar.TypeSymlink, Linkname: "../elsewhere"})
	_ = w.WriteHeader(&tar.Header{Name: name, Size: int64(len(text))})
	fmt.Fprint(w, text)
	w.Close()
	var compressor io.WriteCloser = gzip.NewWriter(&packed)
	switch ending {
	case "":
		return plain.String()
	case "xz":
		compressor, _ = xz.NewWriter(&packed)
	}
	_, _ = plain.WriteTo(compressor)
	compressor.Close()
	return packed.String()
}

func TestArchives(t *testing.T) {
	class := graded(t, "",
		"a.tar", tarOf("", "../a.c", right),
		"b.tar.gz", tarOf("gz", "src/b.c", half),
		"c.tar.xz", tarOf("xz", "c.c", right),
		"d/x.zip", zipOf("locked.c", right),
		"d/d.c", half,
		"e.zip", zipOf("locked.c", right),
		"f.tgz", "rubbish",
		"g.kt", "fun main() {}",
		"h.tar.gz", tarOf("gz", "h.c", tooLarge()))
	checkRows(t, class,
		"a no_fault 100 a.tar/a.c",
		"b wrong_answer 30 b.tar.gz/src/b.c",
		"c no_fault 100 c.tar.xz/c.c",
		"d not_judged d.c x.zip has a password",
		"e no_source e.zip has a password",
		"f no_source f.tgz is damaged",
		"g no_source g.kt is Kotlin, which curling does not build",
		"h not_judged it is past the limit of 64 MiB unpacked")
}
