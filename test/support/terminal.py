# A pseudo-terminal, which Node cannot make. Its other end is this program's input and output.
#   terminal.py BAUD        prints the name of a serial port, on a line of its own. At any other rate it carries noise
#   terminal.py COMMAND...  runs the command in an 80 x 24 terminal. A line "COLUMNS ROWS" on descriptor 3 resizes it
import fcntl, os, select, struct, sys, termios, tty

def resize(terminal, columns, rows):
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

baud = getattr(termios, "B" + sys.argv[1], None)
command = [] if baud else sys.argv[1:]
if command:
    child, master = os.forkpty()
    if not child:
        resize(0, 80, 24)
        os.execvp(command[0], command)
else:
    master, port = os.openpty()
    tty.setraw(port)
    print(os.ttyname(port), flush=True)

while True:
    for source in select.select([0, master] + [3] * bool(command), [], [])[0]:
        data = os.read(source, 4096)
        if not data:
            sys.exit()
        if source in (0, master):
            if baud and termios.tcgetattr(port)[5] != baud:
                data = b"\xf8" * len(data)
            os.write(master if source == 0 else 1, data)
        else:
            resize(master, *map(int, data.split()))
