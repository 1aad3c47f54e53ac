### A student's feedback, and the teacher's report on a class.
### $call is code, such as hanoi(3, 'A', 'B', 'C'), or the phrase grade-program-given.

## The findings

grade-finding-right = Right
grade-finding-does-not-compile = Does not compile
grade-finding-no-method = No method was found
grade-finding-not-recursive = Not recursive
grade-finding-ignores-arguments = Ignores its arguments
grade-finding-no-base-case = No base case
grade-finding-wrong-base-case = A wrong base case
grade-finding-wrong-call = A wrong recursive call
grade-finding-swapped-parameters = Parameters in another order
grade-finding-wrong-moves = Wrong moves
grade-finding-crash = Crashes
grade-finding-timeout = Does not end in time
grade-finding-not-run = Left for the teacher to mark

## What was run

grade-call = { $call }
grade-program-given = the program with the input { $disks }
grade-at-place = { $file }, line { $line }: { $text }
grade-whole-program = No method with a count and three pegs gave the moves, so the whole program was graded.

## Right moves

grade-right = Every call gives the shortest solution.
grade-right-returned = Every call returns the shortest solution, in place of printing it.
grade-right-kept = Every call stores the shortest solution, in place of printing it.
grade-right-piles = Every call moves the disks of its three lists by the shortest solution.
grade-right-but-long = Every call solves the puzzle, but not in the fewest moves: { $call } takes { $moves }.
grade-not-recursive = The moves are right, but they are not found by a method that calls itself.
grade-swapped = The method works, but its parameters act as { $own }. The order asked for is { $asked }, so a call in that order gets the wrong moves.

## Wrong moves

grade-smallest-failing = The smallest call that fails is { $call }.
grade-no-moves = It prints no moves, and returns no list of them.
grade-extra-moves = It prints moves that are no part of its solution, from line { $line }.
grade-not-the-least = That is not the least possible.
grade-wrong-peg = The tower ends on the wrong peg.
grade-line-is-no-move = Its line { $line } does not say which disk goes to which peg.
grade-order-too = The parameters act as { $own }, and the order asked for is { $asked }.
grade-prints-braces = It prints a name in braces, and not its value. Python needs an f before the quotes, and JavaScript needs backticks.
grade-prints-format = It prints a blank such as %s, and not the value that should fill it.
grade-prints-no-disk = It prints "{ $word }" where the number of the disk should be.
grade-prints-no-peg = It prints "{ $word }" where a peg should be.
grade-prints-one-peg = It prints "from" with no peg after it.
grade-adds-characters = This line adds a char as a number, so it prints a sum such as 66 and not a peg. Start with a text, as in "" + n + start.
grade-drops-returned-moves = It returns only its own move. Add to it the moves that its two calls return.
grade-only-one-move = It makes one move, whatever the number of disks, and never calls itself.
grade-ignores-pegs = It gives the same moves, whichever pegs it is given. Use its parameters.
grade-ignores-count = It gives the same { $moves } moves, whatever the number of disks.
grade-fixed-base-case = The move of disk 1 is the same whichever pegs it is given. Use the parameters in the base case too.
grade-wrong-disk = The pegs of every move are right, but not the number of its disk. Print the count just as the call was given it.
grade-wrong-disk-by-call = The pegs of every move are right, but not the number of its disk. This call prints the bottom disk as disk 1. Print its move here instead.

## No method, or none that compiles

grade-unwritten = The method has not been written yet: it makes no move and no call.
grade-no-method = There is no method that finds the moves, and the program prints none.
grade-no-method-like = There is no method with the parameters { $signature }.
grade-does-not-compile = It does not compile.
grade-hint-hard-space = This line has a non-breaking space, which looks like any other. It comes of copying from a web page. Type the line's spaces again.
grade-hint-curly-marks = This line has a curly quotation mark or a long dash, as word processors make them. Type it again in your editor.
grade-hint-using = In C++, using is a keyword. Give that parameter another name.
grade-hint-python-two = It is written for Python 2. In Python 3, print needs brackets.

## Calls that do not end

grade-crash = { $call } stopped with an error.
grade-out-of-time = { $call } was still running when its time was up. Look for a loop that never ends.
grade-too-much-output = { $call } printed more than is allowed. Look for a loop that never ends.
grade-out-of-input = { $call } asked for more input than it was given.
grade-endless = { $call } went { $depth } calls deep without returning, and would overflow the stack.
grade-needs-base-case = It needs a base case: a test of { $count } that returns with no further call.
grade-never-smaller = This call passes { $passed }, so the pile never gets smaller. Pass { $count } - 1.
grade-base-goes-on = Your base case does not return, so the rest of the method runs too.
grade-base-missed = Some of its calls never reach the base case.

## Why it is left to the teacher

grade-in-doubt = What { $call } printed could not be read for sure as moves. One of its lines is "{ $line }".
grade-output-not-text = What it printed could not be read as text.
grade-silent = { $call } printed nothing and returned no moves, so it may show them in some other way.
grade-only-counts = It returns the right number of moves, but not the moves themselves.
grade-largest-first = Its moves are right if disk 1 is the largest. To accept that, grade with --largest-first.
grade-piles-unclear = It was given three lists as its pegs, and its moves could not be followed in them.
grade-recursion-unclear = The moves are right, but with { $disks } disks it made { $calls } recursive calls. They are too few or never branch, so a loop may be what finds the moves.
grade-other-parameters = The method works, but it does not take just the parameters { $asked }.
grade-may-wait = It waits for the clock or for input, which may be why it did not end.
grade-may-be-a-helper = { $method } may not be the solver, so what follows may be no mistake.
grade-may-name-pegs = It works out its spare peg, and may have names for the pegs other than A, B and C. So what follows may be no mistake.
grade-error-elsewhere = The error is in { $file }, which the solution in { $solution } may not need.
grade-own-program-solves = Its own program solves { $disks } disks, but the method could not be tested alone.
grade-crash-unclear = The method may need something that its own program sets up, so what follows may be no mistake.
grade-cannot-call = { $method } seems to be the solver, but it takes things that the grader cannot make, or is inside another function.
grade-no-solver = No method was found that could be tested alone.
grade-no-main = There is no main program to run.
grade-program-stops = The whole program did not run to its end, perhaps because it expects other input.
grade-program-silent = The whole program prints nothing.
grade-program-unread = The whole program prints no moves that could be read. One of its lines is "{ $line }".
grade-program-differs = The whole program may be meant to do more than show one solution, so what follows may be no mistake.
grade-program-fixed = The whole program rightly solves { $disks } disks, but it takes no other number, so no other could be tested.
grade-program-fixed-unsolved = The whole program prints the same whatever its input, and that could not be read as a solution. One of its lines is "{ $line }".
grade-does-not-load = The program did not finish loading, so its method was never called.
grade-machine-fault = It could not be run on this machine: { $error }.
grade-toolchain-missing = { $language } needs { $programs }, which was not found on this machine's PATH.
grade-toolchain-broken = On this machine, { $language } cannot run even a small program of the grader's own, so no submission in it was run. It said: { $said }
grade-node-too-old = This machine's Node.js, { $version }, may be too old for this program. It said: { $error }
grade-library-missing = It needs a library or a file that is not here: { $error }
grade-harness-refused = It compiles as it stands, but not with the grader's call of it: { $error }

## How a submission was taken

grade-no-files = The submission is empty.
grade-no-source = There is no source file in Java, Python, C, C++ or JavaScript. The submission has { $files }.
grade-refused = { $why } So the submission was not run.
grade-file-unreadable = { $file } cannot be read: { $error }.
grade-file-too-large = { $file } is larger than { $megabytes } MB.
grade-file-leads-out = { $file } has a path that leads out of the zip.
grade-file-is-a-link = { $file } is a link.
grade-too-many-files = It has more than { $most } source files.
grade-added-extension = The file { $own } was graded as { $meant }. An editor such as Notepad adds .txt to the name, and a compiler then does not take the file.
grade-latest-attempt = This is the latest of { $attempts } attempts.
grade-latest-file = { $file } was handed in more than once, and the latest was graded.
grade-rivals = The submission holds rival solutions, in { $files }. This mark is for { $marked }.

## The assignment's terms

# $points may have decimals, so $is_one chooses the plural.
grade-deduction =
    { $is_one ->
        [yes] 1 point off: { $why }
       *[no] { $points } points off: { $why }
    }
grade-points = { $points } of { $full } points
grade-unmet-language = It is written in { $own }, and the assignment asks for { $asked }.
grade-unmet-method = There is no method called { $asked }.
grade-unmet-method-name = The method is called { $own }, and the assignment asks for { $asked }.
grade-unmet-wording = It gives a move as "{ $own }", and the assignment asks for "{ $asked }".
grade-unmet-wording-none = It does not print its moves, and the assignment asks for "{ $asked }".
grade-unmet-late = It was handed in late.
grade-test-call =
    { $disks ->
        [one] 1 disk from { $from } to { $to }
       *[other] { $disks } disks from { $from } to { $to }
    }
# In these, $own and $asked are the phrase grade-test-call.
grade-unmet-no-test-call = The program makes no test call: run by itself, it prints nothing.
grade-unmet-test-does-not-compile = The program's own main does not compile, so it makes no test call.
grade-unmet-other-test-call = The program's own test moves { $own }, and the assignment asks for { $asked }.
grade-unmet-test-call = Run by itself, the program does not move { $asked }.
grade-test-call-unclear = It could not be told whether the program's own test moves { $asked }.

## The teacher's report

grade-recognised =
    { $students ->
        [one] This is a download from { $system }, with 1 student.
       *[other] This is a download from { $system }, with { $students } students.
    }
grade-heading-submission = Submission
grade-heading-score = Score
grade-heading-points = Points
grade-heading-finding = Finding
grade-heading-method = Method
grade-heading-unmet = Not met
grade-identical = These are identical but for spacing: { $names }.
grade-late-unknown = Only a download from Canvas says what was late, so no points were taken off for that.
grade-passed =
    { $submissions ->
        [one] { $passed } of 1 submission passed.
       *[other] { $passed } of { $submissions } submissions passed.
    }
grade-left-to-teacher = { $submissions } could not be judged, and must be marked by hand.
grade-commonest = The mistakes, commonest first:
grade-gradescope-by-hand = This submission could not be marked automatically. The score of 0 is not your mark: your teacher will mark it by hand.
grade-feedback-unaddressed = These pages are in the zip, but the system will not match them to a student: { $names }. A Moodle team's page needs --gradebook, and Canvas takes a page only for an uploaded file.
grade-not-compiled = No compiler sees this code, so a mark does not show that it compiles. Leave out --no-compiler to use one.
grade-wrote = Wrote { $file }.
grade-gradebook-filled =
    { $marks ->
        [one] 1 mark was filled into the column "{ $column }", for { $system }.
       *[other] { $marks } marks were filled into the column "{ $column }", for { $system }.
    }
grade-gradebook-new-column = The export had no column "{ $column }", so it was added. Canvas will ask which assignment it is.
grade-gradebook-scaled = The assignment has { $full } points and the gradebook { $most }, so the marks were scaled to { $most }.
grade-gradebook-replaced = These had another mark in that column, which is now replaced: { $names }.
grade-gradebook-by-hand = These are left for you to mark: { $names }.
grade-gradebook-absent = These are in the gradebook, but have no submission: { $names }.
grade-gradebook-strangers = These have a submission, but were not found in the gradebook: { $names }.

## A student's page

# The page's language, as a tag.
grade-page-language = en
grade-page-exercise = Tower of Hanoi
grade-page-title = { $exercise }: { $student }
grade-page-headline = { $finding } ({ $figure })
grade-page-right-but-unmet = The method is right, but not all is as the assignment asks ({ $figure })
grade-page-percent = { $percent }%
grade-page-no-score = no score
grade-page-unmet = The assignment's terms
grade-page-method-points = The method itself gets { $points } of { $full } points.
grade-page-place = { $file }, line { $line }
grade-page-what-it-did = What { $call } did
grade-page-pegs-before = The pegs just before the marked move:
grade-page-pegs-at-end = The pegs at the end:
grade-page-pegs-wanted = They should end like this:
grade-page-calls = The calls that were checked
grade-page-call = Call
grade-page-moves = Moves
grade-page-call-right = right
grade-page-call-wrong = wrong
grade-page-call-unsure = not sure
