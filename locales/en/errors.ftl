### Errors. Each is a clause, with no capital and no last full stop: see clause-as-sentence.

## What is no puzzle

puzzle-too-many-disks = { $disks } disks are too many: the most is { $most }
puzzle-peg-count = a puzzle has { $least } to { $most } pegs, not { $pegs }
puzzle-no-such-peg = there is no peg { $name } among { $pegs } pegs
puzzle-move-to-same-peg = a move cannot go from peg { $name } to itself
puzzle-disk-zero = there is no disk 0: the smallest is disk 1
puzzle-missing-disk = disk { $disk } is missing
puzzle-repeated-disk = disk { $disk } is listed twice
puzzle-larger-on-smaller = disk { $larger } lies on the smaller disk { $smaller }
puzzle-disk-counts-differ = the start has { $start ->
        [one] 1 disk
       *[other] { $start } disks
    } but the goal has { $goal }
puzzle-peg-counts-differ = the rules are for { $rules } pegs but a position has { $position }

## What cannot be read. $text is the user's own, in quotes.

read-within =
    { $part ->
        [goal] in the goal, { $error }
        [rules] in the rules, { $error }
        [peg-names] in the peg names, { $error }
       *[start] in the start, { $error }
    }
read-disk-count = { $text } is not a number of disks. Give a whole number from 0 to { $most }, such as 5
read-no-disk-count = the number of disks is missing. Give a number, such as 5, or a whole position, such as BAAC
read-peg-count = { $text } is not a number of pegs. Give a whole number from { $least } to { $most }, such as 4
read-count = { $text } is not a count. Write a whole number as 1000, 1,000, 1_000 or 2^63-1
read-huge-count = { $text } is larger than any route is long. Give a count of at most 600,000 digits
read-range = { $text } is not a range. Write one number, such as 20, or the least and then the most, such as 10..20
read-make-them-agree = { $cause }. Make them agree, or leave one out
read-counts-differ =
    { $first ->
        [names] there are names for
        [start] the start has
       *[asked] you asked for
    } { $noun ->
        [peg] { $count } pegs
       *[disk] { $count ->
            [one] 1 disk
           *[other] { $count } disks
        }
    }, but { $second ->
        [names] there are names for
        [start] the start has
       *[goal] the goal has
    } { $other }
read-unknown-peg = there is no peg { $peg }. The pegs are { $pegs }. { $advice }
read-unknown-peg-for-disk = there is no peg { $peg } for disk { $disk }. The pegs are { $pegs }. { $advice }
read-tower-or-pegs = { $text } could be a tower or a peg for each disk. Write { $tower } for the tower
read-tower-or-letters = { $text } could be a tower or a peg for each disk. Write { $tower } for the tower, or { $letters } for a peg for each disk
read-stacks = { $cause }. List every disk once, each peg from bottom to top, as in 3,2/1/4
read-too-few-stacks = only { $stacks ->
        [one] 1 stack
       *[other] { $stacks } stacks
    } given. Give one for each peg, empty ones too, as in [[3,2,1],[],[]] or 3,2,1//
read-repeated-peg = peg { $name } is listed twice. List each peg once, as in A:3,2 B:1 C:4
read-not-a-disk = { $text } is not a disk
read-disk-numbers = { $cause }. Disks are numbered from 1, as in 3,2/1/4
read-brackets = the brackets do not pair up, or nest more than two deep. Write stacks as [[3,2],[1],[4]]
read-unexpected = { $text } is not expected. { $advice }
read-empty = there is nothing to read. { $advice }
read-too-long = the text is longer than { $most } bytes, the most that is read. { $advice }
read-repeated-name = the peg name { $text } is used twice. Give each peg its own, as in left,middle,right
read-bad-name = { $text } cannot name a peg. Give 1 to 40 printable characters for each, as in left,middle,right
read-rules = { $text } names no rules. Give classic, linear, cyclic, star, or the allowed moves, as in AB,BC,CA
read-move = { $text } is not a move. Write the peg to leave and the peg to reach, as in AC
read-choice = { $text } is not one of { $choices }
read-template-field = the template has no field { $text }. Use { "{move}" }, { "{disk}" }, { "{from}" } and { "{to}" }, and double a brace to print it
read-long-template = the template is longer than { $most } bytes. Write one line, such as "{ "{disk}: {from} -> {to}" }"
read-step = on line { $line }, { $problem }
read-unclear-stacks-cause = put a space between the disks
read-unclear-stacks = put commas between the disks and slashes between the pegs. You may mean { $stacks }

## The last sentence of an error, which shows a form that works

advice-position-forms = Write a peg for a whole tower (C), a peg for each disk with disk 1 first (BAAC), or the stacks from bottom to top (3,2/1/4)
advice-one-number-is-one-peg = A single number is one peg: for a peg for each disk, write 2 1 1 3 or BAAC
advice-more-pegs = For a puzzle with more, set pegs to { $pegs }
advice-move-form = Write a move as its two pegs, as in AB

## Why there is no route. $limit is one of the limit- messages.

solve-no-route = no route exists: under these rules the goal cannot be reached from the start
solve-between = { $limit }. The answer is at least { $least } and at most { $most ->
        [one] 1 move
       *[other] { $most } moves
    }
solve-at-least = { $limit }. The answer is at least { $least ->
        [one] 1 move
       *[other] { $least } moves
    }
solve-past-the-end = that is past the end: the route has { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, so give a count from 0 up to that
limit-any-memory = the search would need more memory than any machine has
limit-memory-forecast = the search would need about { $needed } of memory, and may use { $allowed }
limit-memory = the search needs more than the { $allowed } of memory that it may use
limit-time = the time ran out before the search ended
limit-cancelled = the search was cancelled
limit-disks = this can be worked out for at most { $most ->
        [one] 1 disk
       *[other] { $most } disks
    }
drawing-too-many-disks = a drawing has at most { $most } disks
drawing-too-many-moves = an animation has at most { $most } moves, which is 10 disks on three pegs

## Why there is no lesson

teach-repeated-peg = start, finish and using must be three different pegs, as in hanoi(3, 'A', 'C', 'B')
teach-list-too-long = this keeps every move in memory, so it takes at most { $most } disks. With no method named, `hanoi solve` has no such limit
teach-method-does-not-apply = the { $method } method needs { $needs }. The { $instead } method applies to this puzzle
teach-no-hand-rule = no hand rule is offered for this puzzle: the guides need three pegs, classic rules and a tower as the goal
teach-no-recursion = the textbook recursion moves one tower to another peg, on three pegs under classic rules. For this puzzle, `hanoi solve --explain` gives the route, with a reason for each move
teach-trace-too-deep = a trace takes at most { $most } disks
teach-no-such-move = there is no such move: they are numbered from 1, and this tower takes { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
teach-broken-step = step { $step } of the guide { $problem }
teach-lesson-too-large = a lesson has at most { $most } disks. Three or four show the idea best
teach-steps-puzzle = steps are followed for a tower that must go to another peg, on three pegs under classic rules
teach-steps-size = steps are followed for 1 to { $most } disks. Give a size or a range, such as 1..8
teach-steps-too-slow = with { $disks ->
        [one] 1 disk
       *[other] { $disks } disks
    } the work had not ended after { $steps } steps, the most that are followed. Look for a shorter way, or try fewer disks
