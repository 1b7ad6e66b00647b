// Asm writes the project's AVX2 code. Run it with go generate in this folder.
package main

import (
	"log"
	"os"

	"github.com/mmcloughlin/avo/build"
)

//go:generate go run . -out ../../internal/solve/search/vector_amd64.s search
//go:generate go run . -out ../../internal/board/scan/pack_amd64.s scan

func main() {
	build.ConstraintExpr("!purego")
	switch os.Args[len(os.Args)-1] {
	case "search":
		loadVector()
		prepareLayers()
		growLayers()
	case "scan":
		packRows()
	default:
		log.Fatal("the last argument must be search or scan")
	}
	build.Generate()
}
