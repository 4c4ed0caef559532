package ir

import (
	"strconv"
	"strings"

	"github.com/spagen/spu/pipeline/mach"
)

// A value's Name identifies a variable of its function, so a pass keeps a variable's
// identity, type and scope by copying a string. Variables that the source calls by one
// name, such as those of two uses of a macro, are told apart by a suffix: t, t__2.

// Declaration is what the source says of a variable.
type Declaration struct {
	Name string     // as written
	Pos  mach.Pos   // its In is the variable's scope
	Type *mach.Type // nil if the instructions must tell
}

// Declare adds a variable to the function, and returns the Name for its values.
func (f *Func) Declare(d *Declaration) string {
	if f.Declared == nil {
		f.Declared = map[string]*Declaration{}
	}
	name := d.Name
	for n := len(f.Declared) + 1; f.Declared[name] != nil; n++ {
		name = LocalName(d.Name, strconv.Itoa(n))
	}
	f.Declared[name] = d
	return name
}

// LocalName gives a name the suffix that sets it apart. The id is all digits.
func LocalName(name, id string) string { return name + "__" + id }

// WrittenName undoes LocalName, for messages.
func WrittenName(name string) string {
	if stem := strings.TrimRight(name, "0123456789"); stem != name && len(stem) > 2 && strings.HasSuffix(stem, "__") {
		return strings.TrimSuffix(stem, "__")
	}
	return name
}
