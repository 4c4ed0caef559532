package expr

import (
	"cmp"
	"errors"
	"fmt"
)

var errDivideByZero = errors.New("division by zero")

// precedence returns how tightly a binary operator binds, or 0 for other text.
func precedence(op string) int {
	switch op {
	case "||":
		return 1
	case "&&":
		return 2
	case "|":
		return 3
	case "^":
		return 4
	case "&":
		return 5
	case "==", "!=":
		return 6
	case "<", "<=", ">", ">=":
		return 7
	case "<<", ">>":
		return 8
	case "+", "-":
		return 9
	case "*", "/", "%":
		return 10
	}
	return 0
}

func applyUnary(op string, x Value) (Value, error) {
	switch {
	case op == "+":
		return x, nil
	case x.Kind == Address:
		return x, fmt.Errorf("'%s' does not apply to the address of %s", op, x.Label)
	case op == "-":
		return x.negated(), nil
	case x.IsFloat():
		return x, fmt.Errorf("'%s' does not apply to a float", op)
	case op == "~":
		return Value{Int: ^x.Int}, nil
	default:
		return boolValue(x.Int == 0), nil
	}
}

func applyBinary(op string, x, y Value) (Value, error) {
	switch {
	case x.IsFloat() != y.IsFloat():
		return x, fmt.Errorf("integers and floats do not mix: both sides of '%s' must be integers, or both floats", op)
	case x.IsFloat():
		return floatOp(op, max(x.Kind, y.Kind), x.Float, y.Float)
	case x.Kind == Address || y.Kind == Address:
		return addressOp(op, x, y)
	default:
		return intOp(op, x.Int, y.Int)
	}
}

func intOp(op string, x, y int64) (Value, error) {
	switch {
	case (op == "/" || op == "%") && y == 0:
		return Value{}, errDivideByZero
	case (op == "<<" || op == ">>") && (y < 0 || y > 63):
		return Value{}, fmt.Errorf("shift count %d is outside the range 0..63", y)
	}
	switch op {
	case "%":
		return Value{Int: x % y}, nil
	case "<<":
		return Value{Int: x << y}, nil
	case ">>":
		return Value{Int: x >> y}, nil
	case "&":
		return Value{Int: x & y}, nil
	case "|":
		return Value{Int: x | y}, nil
	case "^":
		return Value{Int: x ^ y}, nil
	case "&&":
		return boolValue(x != 0 && y != 0), nil
	case "||":
		return boolValue(x != 0 || y != 0), nil
	}
	if n, ok := arithmetic(op, x, y); ok {
		return Value{Int: n}, nil
	}
	return comparison(op, cmp.Compare(x, y))
}

func floatOp(op string, kind Kind, x, y float64) (Value, error) {
	if op == "/" && y == 0 {
		return Value{}, errDivideByZero
	}
	f, ok := arithmetic(op, x, y)
	if !ok {
		return comparison(op, cmp.Compare(x, y))
	}
	if v := FloatValue(kind, f); v.finite() {
		return v, nil
	}
	return Value{}, fmt.Errorf("the result of '%s' is too large for a float", op)
}

func addressOp(op string, x, y Value) (Value, error) {
	switch {
	case op == "+" && (x.Kind == Int || y.Kind == Int):
		return Value{Kind: Address, Label: x.Label + y.Label, Int: x.Int + y.Int}, nil
	case op == "-" && y.Kind == Int:
		return Value{Kind: Address, Label: x.Label, Int: x.Int - y.Int}, nil
	default:
		return x, fmt.Errorf("%s is not a preprocessor symbol, and a label only takes an integer offset", cmp.Or(y.Label, x.Label))
	}
}

func arithmetic[T int64 | float64](op string, x, y T) (T, bool) {
	switch op {
	case "+":
		return x + y, true
	case "-":
		return x - y, true
	case "*":
		return x * y, true
	case "/":
		return x / y, true
	}
	return 0, false
}

func comparison(op string, order int) (Value, error) {
	switch op {
	case "==":
		return boolValue(order == 0), nil
	case "!=":
		return boolValue(order != 0), nil
	case "<":
		return boolValue(order < 0), nil
	case "<=":
		return boolValue(order <= 0), nil
	case ">":
		return boolValue(order > 0), nil
	case ">=":
		return boolValue(order >= 0), nil
	}
	return Value{}, fmt.Errorf("'%s' does not apply to floats", op)
}
