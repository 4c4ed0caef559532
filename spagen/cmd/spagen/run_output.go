package main

import (
	"fmt"
	"io"
	"strings"
)

// received is what came out of a run.
type received struct {
	Mail   []string `json:"mail,omitempty"`
	Events []event  `json:"events,omitempty"`
}

type event struct {
	Port  int    `json:"port"`
	Data0 uint32 `json:"data0"`
	Data1 uint32 `json:"data1"`
}

func (r received) writeText(text *strings.Builder) {
	if r.Mail != nil {
		fmt.Fprintf(text, "mail\t%s\n", strings.Join(r.Mail, " "))
	}
	for _, e := range r.Events {
		fmt.Fprintf(text, "event\tport %d: %06x %08x\n", e.Port, e.Data0, e.Data1)
	}
}

func (r received) writeTable(w io.Writer) error {
	var text strings.Builder
	r.writeText(&text)
	return writeColumns(w, text.String())
}

// A lineWriter passes the program's text on, and can end a line that it left open.
type lineWriter struct {
	out    io.Writer
	isOpen bool
}

func (w *lineWriter) Write(text []byte) (int, error) {
	if len(text) > 0 {
		w.isOpen = text[len(text)-1] != '\n'
	}
	return w.out.Write(text)
}

func (w *lineWriter) endLine() {
	if w.isOpen {
		_, _ = fmt.Fprintln(w) // the buffer behind it keeps any error for its Flush
	}
}
