// The main program around a Go solution that is only a function. README.md gives the protocol.
package main

import (
	"bufio"
	"fmt"
	"os"
)

// A variable is set before any init function of the solution's can print.
var jugbaseAnswers = jugbaseTakeOutput()

func jugbaseTakeOutput() *os.File {
	answers := os.Stdout
	os.Stdout, _ = os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	return answers
}

func main() {
	cases := bufio.NewReader(os.Stdin)
	for {
		var x, y, target int
		if _, fault := fmt.Fscan(cases, &x, &y, &target); fault != nil {
			return
		}
		if target > 0 {
			fmt.Fprintln(jugbaseAnswers, JUGBASE_CALL(x, y, target))
			continue
		}
		row := make([]byte, -target, 1-target)
		for place := range row {
			row[place] = '0'
			if JUGBASE_CALL(x, y, place+1) {
				row[place] = '1'
			}
		}
		jugbaseAnswers.Write(append(row, '\n'))
	}
}
