package preprocess

import (
	"strings"

	"github.com/spagen/spu/spagen/spa/internal/token"
)

// A Listing is preprocessed text that keeps the line numbers of the main file, and
// compiles as it does. What a macro or an include gives shares one line.
type Listing struct {
	text    []byte
	ended   int32  // lines
	between string // what must precede another statement on the current line
}

// Add is a Config.Emit.
func (l *Listing) Add(statement token.Line, mainLine int32) {
	l.endLines(mainLine - 1)
	l.text = append(append(l.text, l.between...), statement.String()...)
	if l.between = "; "; statement.IsLabel() {
		l.between = " "
	}
}

func (l *Listing) endLines(upTo int32) {
	for ; l.ended < upTo; l.ended++ {
		l.text, l.between = append(l.text, '\n'), ""
	}
}

// Finish returns the text, with as many lines as main.
func (l *Listing) Finish(main *File) []byte {
	l.endLines(int32(strings.Count(strings.TrimSuffix(main.Text, "\n"), "\n")) + 1)
	return l.text
}
