package isa

// MarshalText gives the mnemonic, so that JSON holds that and not a number.
func (op Op) MarshalText() ([]byte, error) { return []byte(op.String()), nil }

// MarshalText gives the class's name.
func (c Class) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// MarshalText gives "even" or "odd".
func (p Pipe) MarshalText() ([]byte, error) { return []byte(p.String()), nil }
