// Package onefile packs the page, and the library as WebAssembly, into one HTML file.
package onefile

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"github.com/curling/curling/internal/play"
)

// policy lets the file run what it holds, and fetch nothing.
const policy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:; " +
	"style-src 'unsafe-inline'; img-src data:; connect-src data:; base-uri 'none'"

// Build returns the file.
func Build(ctx context.Context, game play.Game) (string, error) {
	scratch, err := os.MkdirTemp("", "curling-page")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	if err := os.CopyFS(scratch, play.Files()); err != nil {
		return "", err
	}
	engine, glue, licence, err := compile(ctx, scratch)
	if err != nil {
		return "", err
	}
	parts := map[string]string{}
	for _, name := range []string{"main.js", "worker.js", "page.css"} {
		if parts[name], err = bundle(filepath.Join(scratch, name)); err != nil {
			return "", err
		}
	}
	icon, err := os.ReadFile(filepath.Join(scratch, "icon.svg"))
	return strings.NewReplacer(
		`<meta charset="utf-8">`, `<meta charset="utf-8">`+"\n"+`<meta http-equiv="Content-Security-Policy" content="`+policy+`">`,
		`href="icon.svg"`, `href="data:image/svg+xml;base64,`+base64.StdEncoding.EncodeToString(icon)+`"`,
		`<link rel="stylesheet" href="page.css">`, "<style>"+parts["page.css"]+"</style>",
		`<script type="module" src="main.js"></script>`, fmt.Sprintf(`<script type="text/plain" id="engine">%s</script>
<script type="text/plain" id="worker">/* The engine holds Go's runtime, and this script begins with its loader.
%s*/
%s%s</script>
<script type="module">%s</script>`, engine, licence, glue, parts["worker.js"], parts["main.js"]),
	).Replace(game.Index()), err
}

// bundle joins a script or a style sheet with all that it imports.
func bundle(path string) (string, error) {
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: []string{path}, AbsWorkingDir: filepath.Dir(path), Bundle: true, Format: esbuild.FormatESModule,
	})
	if len(result.Errors) > 0 {
		return "", fmt.Errorf("%s: %s", filepath.Base(path), result.Errors[0].Text)
	}
	return string(result.OutputFiles[0].Contents), nil
}

// compile returns the worker, compressed and in Base64, with the script that this
// version of Go needs to run it, and Go's licence.
func compile(ctx context.Context, scratch string) (engine string, glue, licence []byte, err error) {
	binary := filepath.Join(scratch, "engine.wasm")
	if _, err := goCommand(ctx, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", binary, "../worker"); err != nil {
		return "", nil, nil, err
	}
	root, err := goCommand(ctx, "env", "GOROOT")
	if err != nil {
		return "", nil, nil, err
	}
	code, codeErr := os.ReadFile(binary)
	glue, glueErr := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	licence, _ = os.ReadFile(filepath.Join(root, "LICENSE")) // some packagers move it; the loader's own notice stays

	var packed bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, zipErr := zipper.Write(code)
	err = errors.Join(codeErr, glueErr, zipErr, zipper.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes()), glue, licence, err
}

// goCommand runs go for WebAssembly, in the folder of this source file.
func goCommand(ctx context.Context, args ...string) (string, error) {
	_, source, _, _ := runtime.Caller(0)
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = filepath.Dir(source), append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &complaints
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w; this needs Go and the project's source\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(output)), nil
}
