### A student's feedback, and the teacher's report on a class.

## The findings

grade-finding-right = 正确
grade-finding-does-not-compile = 无法编译
grade-finding-no-method = 没有找到方法
grade-finding-not-recursive = 没有使用递归
grade-finding-ignores-arguments = 没有使用传入的参数
grade-finding-no-base-case = 缺少基本情况
grade-finding-wrong-base-case = 基本情况有误
grade-finding-wrong-call = 递归调用有误
grade-finding-swapped-parameters = 参数顺序不符
grade-finding-wrong-moves = 移动有误
grade-finding-crash = 运行出错
grade-finding-timeout = 运行超时
grade-finding-not-run = 留给老师评分

## What was run

grade-call = { $call }
grade-program-given = 整个程序（输入为 { $disks }）
grade-at-place = { $file } 第 { $line } 行：{ $text }
grade-whole-program = 没有哪个以圆盘数和三根柱子为参数的方法给出了移动，所以评分的对象是整个程序。

## Right moves

grade-right = 每次调用都给出了最短的解法。
grade-right-returned = 每次调用都得到了最短的解法，只是把它返回，而没有输出。
grade-right-kept = 每次调用都得到了最短的解法，只是把它存起来，而没有输出。
grade-right-piles = 每次调用都按最短的解法在三个列表之间移动圆盘。
grade-right-but-long = 每次调用都解开了谜题，但移动次数不是最少的：{ $call } 用了 { $moves } 次。
grade-not-recursive = 移动是正确的，但不是由调用自己的方法得出的。
grade-swapped = 方法是有效的，但各参数的实际作用依次是 { $own }。要求的顺序是 { $asked }，所以按要求的顺序调用会得到错误的移动。

## Wrong moves

grade-smallest-failing = 出错的最小调用：{ $call }。
grade-no-moves = 它既没有输出移动，也没有返回移动列表。
grade-extra-moves = 它输出了不属于解法的移动，这些输出来自第 { $line } 行。
grade-not-the-least = 这不是最少的移动次数。
grade-wrong-peg = 塔最后停在了错误的柱子上。
grade-line-is-no-move = 输出的第 { $line } 行没有说清哪个圆盘移到哪根柱子。
grade-order-too = 各参数的实际作用依次是 { $own }，而要求的顺序是 { $asked }。
grade-prints-braces = 它输出的是花括号里的名字，而不是它的值。Python 要在引号前加 f，JavaScript 要用反引号。
grade-prints-format = 它输出的是 %s 这样的占位符，而不是应该填进去的值。
grade-prints-no-disk = 在应该是圆盘编号的地方，它输出了“{ $word }”。
grade-prints-no-peg = 在应该是柱子的地方，它输出了“{ $word }”。
grade-prints-one-peg = 它输出了“from”，后面却没有柱子。
grade-adds-characters = 这一行把 char 当作数字相加，所以输出的是 66 这样的和，而不是柱子。请用字符串开头，例如 "" + n + start。
grade-drops-returned-moves = 它只返回了自己的那次移动。请把两次调用返回的移动也加进去。
grade-only-one-move = 不管有几个圆盘，它都只移动一次，而且从不调用自己。
grade-ignores-pegs = 不管传入哪些柱子，它给出的移动都一样。请使用它的参数。
grade-ignores-count = 不管有几个圆盘，它给出的都是同样的 { $moves } 次移动。
grade-fixed-base-case = 不管传入哪些柱子，1 号圆盘的移动都一样。基本情况里也要使用参数。
grade-wrong-disk = 每次移动的柱子都对，但圆盘编号不对。请原样输出这次调用收到的圆盘数。
grade-wrong-disk-by-call = 每次移动的柱子都对，但圆盘编号不对。这次调用把最下面的圆盘输出成了 1 号圆盘。请改为在这里直接输出它的移动。

## No method, or none that compiles

grade-unwritten = 这个方法还没有写：它既没有移动，也没有调用。
grade-no-method = 没有求出移动的方法，程序也没有输出任何移动。
grade-no-method-like = 没有参数为 { $signature } 的方法。
grade-does-not-compile = 代码无法编译。
grade-hint-hard-space = 这一行里有不换行空格，它看起来和普通空格一样，通常是从网页上复制来的。请重新输入这一行的空格。
grade-hint-curly-marks = 这一行里有弯引号或长破折号，文字处理软件常会产生这类符号。请在代码编辑器里用半角符号重新输入。
grade-hint-using = 在 C++ 中，using 是关键字。请给这个参数换个名字。
grade-hint-python-two = 这是按 Python 2 写的。在 Python 3 中，print 要加括号。

## Calls that do not end

grade-crash = { $call } 因出错而停止。
grade-out-of-time = { $call } 到了时限还在运行。请检查有没有死循环。
grade-too-much-output = { $call } 的输出超过了上限。请检查有没有死循环。
grade-out-of-input = { $call } 要读取的输入比提供的多。
grade-endless = { $call } 已经嵌套调用了 { $depth } 层还没有返回，这样下去调用栈会溢出。
grade-needs-base-case = 它需要一个基本情况：判断 { $count } 的值，满足条件就直接返回，不再调用。
grade-never-smaller = 这次调用传入的是 { $passed }，所以这摞圆盘永远不会变少。请传入 { $count } - 1。
grade-base-goes-on = 你的基本情况没有返回，所以方法的其余部分也会执行。
grade-base-missed = 有些调用永远到不了基本情况。

## Why it is left to the teacher

grade-in-doubt = { $call } 的输出无法有把握地读成移动。其中一行是“{ $line }”。
grade-output-not-text = 它的输出无法作为文本读取。
grade-silent = { $call } 没有任何输出，也没有返回移动，它可能是用别的方式显示的。
grade-only-counts = 它返回了正确的移动次数，但没有给出具体的移动。
grade-largest-first = 如果 1 号圆盘是最大的，它的移动就是正确的。要接受这种编号，请在评分时加上 --largest-first。
grade-piles-unclear = 已传入三个列表作为柱子，但无法从这些列表中看出它的移动。
grade-recursion-unclear = 移动是正确的，但 { $disks } 个圆盘时的 { $calls } 次递归调用太少或没有分支，所以这些移动可能是用循环得出的。
grade-other-parameters = 方法是有效的，但它的参数并非恰好是 { $asked }。
grade-may-wait = 它在等待计时或输入，这可能就是它没有结束的原因。
grade-may-be-a-helper = { $method } 可能不是求解的方法，所以下面说的未必是错误。
grade-may-name-pegs = 它的辅助柱是自己算出来的，它给柱子起的名字可能不是 A、B、C，所以下面说的未必是错误。
grade-error-elsewhere = 错误出在 { $file } 中，而 { $solution } 中的解法可能用不到这个文件。
grade-own-program-solves = 程序自己能解 { $disks } 个圆盘，但无法单独测试这个方法。
grade-crash-unclear = 这个方法可能依赖程序事先准备好的东西，所以下面说的未必是错误。
grade-cannot-call = { $method } 看起来是求解的方法，但评分程序无法构造它需要的参数，或者它位于另一个函数内部。
grade-no-solver = 没有找到可以单独测试的方法。
grade-no-main = 没有可以运行的主程序。
grade-program-stops = 整个程序没有运行到结束，可能是因为它需要别的输入。
grade-program-silent = 整个程序没有任何输出。
grade-program-unread = 整个程序的输出里没有能读懂的移动。其中一行是“{ $line }”。
grade-program-differs = 整个程序要做的可能不只是显示一种解法，所以下面说的未必是错误。
grade-program-fixed = 整个程序正确地解出了 { $disks } 个圆盘，但它不接受别的圆盘数，所以无法测试其他情况。
grade-program-fixed-unsolved = 不管输入什么，整个程序的输出都一样，而且无法读成一种解法。其中一行是“{ $line }”。
grade-does-not-load = 程序没有加载完，所以它的方法没有被调用过。
grade-machine-fault = 无法在这台计算机上运行：{ $error }。
grade-toolchain-missing = { $language } 需要 { $programs }，但在这台计算机的 PATH 中没有找到。
grade-toolchain-broken = 在这台计算机上，{ $language } 连评分程序自带的小程序都无法运行，所以用这种语言写的作业都没有运行。错误信息：{ $said }
grade-node-too-old = 这台计算机上的 Node.js（{ $version }）对这个程序来说可能太旧了。错误信息：{ $error }
grade-library-missing = 它需要的某个库或文件这里没有：{ $error }
grade-harness-refused = 代码本身可以编译，但加上评分程序对它的调用后就无法编译：{ $error }

## How a submission was taken

grade-no-files = 提交的作业是空的。
grade-no-source = 没有 Java、Python、C、C++ 或 JavaScript 源文件。提交的文件有：{ $files }。
grade-refused = { $why }因此这份作业没有运行。
grade-file-unreadable = 无法读取 { $file }：{ $error }。
grade-file-too-large = { $file } 超过了 { $megabytes } MB。
grade-file-leads-out = { $file } 的路径指向压缩包之外。
grade-file-is-a-link = { $file } 是一个链接。
grade-too-many-files = 源文件超过了 { $most } 个。
grade-added-extension = 文件 { $own } 是按 { $meant } 评分的。记事本等编辑器会在文件名后面加上 .txt，这样编译器就不认这个文件了。
grade-latest-attempt = 这是 { $attempts } 次提交中最新的一次。
grade-latest-file = { $file } 提交了不止一次，评分用的是最新的一份。
grade-rivals = 这份作业里有不止一种解法，分别在 { $files } 中。这个分数针对的是 { $marked }。

## The assignment's terms

grade-deduction = 扣 { $points } 分：{ $why }
grade-points = { $points } 分（满分 { $full } 分）
grade-unmet-language = 代码是用 { $own } 写的，而作业要求用 { $asked }。
grade-unmet-method = 没有名为 { $asked } 的方法。
grade-unmet-method-name = 方法名是 { $own }，而作业要求的是 { $asked }。
grade-unmet-wording = 它把移动写成“{ $own }”，而作业要求写成“{ $asked }”。
grade-unmet-wording-none = 它没有输出移动，而作业要求输出“{ $asked }”。
grade-unmet-late = 作业迟交了。
# This phrase has its own verb, so the sentences that take it have none.
grade-test-call = 把 { $disks } 个圆盘从 { $from } 移到 { $to }
grade-unmet-no-test-call = 程序没有测试调用：单独运行时，它没有任何输出。
grade-unmet-test-does-not-compile = 程序自己的 main 无法编译，所以没有测试调用。
grade-unmet-other-test-call = 程序自己的测试是{ $own }，而作业要求{ $asked }。
grade-unmet-test-call = 单独运行时，程序没有{ $asked }。
grade-test-call-unclear = 无法判断程序自己的测试有没有{ $asked }。

## The teacher's report

grade-recognised = 这是从 { $system } 下载的作业，共 { $students } 名学生。
grade-heading-submission = 作业
grade-heading-score = 成绩
grade-heading-points = 得分
grade-heading-finding = 结论
grade-heading-method = 方法
grade-heading-unmet = 未满足的要求
grade-identical = 这些作业除空白外完全相同：{ $names }。
grade-late-unknown = 只有从 Canvas 下载的作业才会标明是否迟交，所以没有因迟交扣分。
grade-passed = { $submissions } 份作业中有 { $passed } 份通过。
grade-left-to-teacher = 有 { $submissions } 份无法判定，需要人工评分。
grade-commonest = 出现的错误，从多到少：
grade-gradescope-by-hand = 这份作业无法自动评分。这里的 0 分不是你的成绩：老师会人工评分。
grade-feedback-unaddressed = 这些反馈页已放进压缩包，但系统无法把它们对应到学生：{ $names }。Moodle 小组的反馈页需要 --gradebook，而 Canvas 只接受针对已上传文件的反馈页。
grade-not-compiled = 这些代码没有经过编译器，所以得分不表示代码能通过编译。去掉 --no-compiler 就会使用编译器。
grade-wrote = 已写入 { $file }。
grade-gradebook-filled = 已把 { $marks } 个分数填入“{ $column }”列，供 { $system } 导入。
grade-gradebook-new-column = 导出的文件里没有“{ $column }”列，所以新增了这一列。Canvas 会询问它对应哪项作业。
grade-gradebook-scaled = 作业的满分是 { $full } 分，成绩册的满分是 { $most } 分，所以分数已按满分 { $most } 分换算。
grade-gradebook-replaced = 这些学生在该列原来有别的分数，现在已被替换：{ $names }。
grade-gradebook-by-hand = 这些留给你评分：{ $names }。
grade-gradebook-absent = 这些学生在成绩册里，但没有提交作业：{ $names }。
grade-gradebook-strangers = 这些学生提交了作业，但在成绩册里没有找到：{ $names }。

## A student's page

grade-page-language = zh-Hans
grade-page-exercise = 汉诺塔
grade-page-title = { $exercise }：{ $student }
grade-page-headline = { $finding }（{ $figure }）
grade-page-right-but-unmet = 方法正确，但没有完全满足作业要求（{ $figure }）
grade-page-percent = { $percent }%
grade-page-no-score = 暂无成绩
grade-page-unmet = 作业要求
grade-page-method-points = 方法本身得 { $points } 分（满分 { $full } 分）。
grade-page-place = { $file } 第 { $line } 行
grade-page-what-it-did = { $call } 做了什么
grade-page-pegs-before = 标出的那次移动之前的局面：
grade-page-pegs-at-end = 最后的局面：
grade-page-pegs-wanted = 最后应该是这样：
grade-page-calls = 检查过的调用
grade-page-call = 调用
grade-page-moves = 移动次数
grade-page-call-right = 正确
grade-page-call-wrong = 错误
grade-page-call-unsure = 不确定
