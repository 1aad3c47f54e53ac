### Errors. Each is a clause, with no last full stop: see clause-as-sentence.

## What is no puzzle

puzzle-too-many-disks = { $disks } 个圆盘太多了：最多 { $most } 个
puzzle-peg-count = 谜题可以有 { $least } 至 { $most } 根柱子，不能是 { $pegs } 根
puzzle-no-such-peg = 这 { $pegs } 根柱子里没有叫 { $name } 的
puzzle-move-to-same-peg = 不能从 { $name } 柱移到同一根柱子
puzzle-disk-zero = 没有 0 号圆盘：最小的是 1 号圆盘
puzzle-missing-disk = 缺少 { $disk } 号圆盘
puzzle-repeated-disk = { $disk } 号圆盘出现了两次
puzzle-larger-on-smaller = { $larger } 号圆盘压在比它小的 { $smaller } 号圆盘上
puzzle-disk-counts-differ = 起始局面有 { $start } 个圆盘，目标局面却有 { $goal } 个
puzzle-peg-counts-differ = 这套规则用于 { $rules } 根柱子，局面里却有 { $position } 根

## What cannot be read

read-within =
    { $part ->
        [goal] 目标局面有误：{ $error }
        [rules] 规则有误：{ $error }
        [peg-names] 柱子的名字有误：{ $error }
       *[start] 起始局面有误：{ $error }
    }
read-disk-count = { $text } 不是有效的圆盘数。请输入 0 至 { $most } 的整数，例如 5
read-no-disk-count = 缺少圆盘数。请输入一个数，例如 5，或者一个完整的局面，例如 BAAC
read-peg-count = { $text } 不是有效的柱子数。请输入 { $least } 至 { $most } 的整数，例如 4
read-count = { $text } 不是有效的次数。整数可以写成 1000、1,000、1_000 或 2^63-1
read-huge-count = { $text } 超过了任何路线的长度。次数最多可以有 600,000 位
read-range = { $text } 不是有效的范围。请写一个数，例如 20，或者先写最小值再写最大值，例如 10..20
read-make-them-agree = { $cause }。请让两者一致，或者去掉其中一个
read-counts-differ =
    { $first ->
        [names] 起了名字的有
        [start] 起始局面有
       *[asked] 你指定了
    } { $noun ->
        [peg] { $count } 根柱子
       *[disk] { $count } 个圆盘
    }，但{ $second ->
        [names] 起了名字的有
        [start] 起始局面有
       *[goal] 目标局面有
    } { $noun ->
        [peg] { $other } 根
       *[disk] { $other } 个
    }
read-unknown-peg = 没有叫 { $peg } 的柱子。现有的柱子是 { $pegs }。{ $advice }
read-unknown-peg-for-disk = { $disk } 号圆盘要放在 { $peg } 上，但没有这根柱子。现有的柱子是 { $pegs }。{ $advice }
read-tower-or-pegs = { $text } 可能是一座塔，也可能是每个圆盘各自所在的柱子。如果是塔，请写 { $tower }
read-tower-or-letters = { $text } 可能是一座塔，也可能是每个圆盘各自所在的柱子。如果是前者，请写 { $tower }；如果是后者，请写 { $letters }
read-stacks = { $cause }。每个圆盘要写一次，每根柱子从下往上写，例如 3,2/1/4
read-too-few-stacks = 只写了 { $stacks } 根柱子上的圆盘。每根柱子都要写，空的也一样，例如 [[3,2,1],[],[]] 或 3,2,1//
read-repeated-peg = { $name } 柱出现了两次。每根柱子只写一次，例如 A:3,2 B:1 C:4
read-not-a-disk = { $text } 不是圆盘
read-disk-numbers = { $cause }。圆盘从 1 开始编号，例如 3,2/1/4
read-brackets = 括号不配对，或者嵌套超过了两层。请写成 [[3,2],[1],[4]] 这样
read-unexpected = 这里不该出现 { $text }。{ $advice }
read-empty = 没有可读的内容。{ $advice }
read-too-long = 文本太长，最多只能读取 { $most } 字节。{ $advice }
read-repeated-name = 柱子的名字 { $text } 用了两次。请给每根柱子起不同的名字，例如 左,中,右
read-bad-name = { $text } 不能用作柱子的名字。每个名字要有 1 至 40 个可显示的字符，例如 左,中,右
read-rules = 没有叫 { $text } 的规则。请写 classic、linear、cyclic、star，或者列出允许的移动，例如 AB,BC,CA
read-move = { $text } 不是一次移动。请先写从哪根柱子拿，再写放到哪根柱子，例如 AC
read-choice = { $text } 不在可选的范围内：{ $choices }
read-template-field = 模板里不能用字段 { $text }。可用的有 { "{move}" }、{ "{disk}" }、{ "{from}" } 和 { "{to}" }；要输出花括号，请连写两个
read-long-template = 模板超过了 { $most } 字节。请只写一行，例如 "{ "{disk}: {from} -> {to}" }"
read-step = 第 { $line } 行：{ $problem }
read-unclear-stacks-cause = 请用空格把圆盘隔开
read-unclear-stacks = 请用逗号隔开圆盘，用斜杠隔开柱子。你的意思可能是 { $stacks }

## The last sentence of an error, which shows a form that works

advice-position-forms = 可以写整座塔所在的柱子（C），从 1 号圆盘起写每个圆盘所在的柱子（BAAC），或者从下往上写每根柱子上的圆盘（3,2/1/4）
advice-one-number-is-one-peg = 一个数只表示一根柱子。要写每个圆盘所在的柱子，请写 2 1 1 3 或 BAAC
advice-more-pegs = 如果需要更多柱子，请把柱子数设为 { $pegs }
advice-move-form = 请用两根柱子表示一次移动，例如 AB

## Why there is no route

solve-no-route = 没有可行的路线：按这套规则，从起始局面无法到达目标
solve-between = { $limit }。答案在 { $least } 至 { $most } 次移动之间
solve-at-least = { $limit }。答案至少是 { $least } 次移动
solve-past-the-end = 超出了终点：这条路线共有 { $moves } 次移动，请输入从 0 到这个数之间的次数
limit-any-memory = 这次搜索需要的内存超过了任何一台计算机
limit-memory-forecast = 这次搜索大约需要 { $needed } 内存，但只允许使用 { $allowed }
limit-memory = 这次搜索需要的内存超过了允许使用的 { $allowed }
limit-time = 搜索还没结束，时间就用完了
limit-cancelled = 搜索已取消
limit-disks = 最多只能算到 { $most } 个圆盘
drawing-too-many-disks = 图片里最多只能有 { $most } 个圆盘
drawing-too-many-moves = 动画最多只能有 { $most } 次移动，相当于三根柱子、10 个圆盘

## Why there is no lesson

teach-repeated-peg = start、finish 和 using 必须是三根不同的柱子，例如 hanoi(3, 'A', 'C', 'B')
teach-list-too-long = 这种做法把每次移动都存在内存里，所以最多支持 { $most } 个圆盘。不指定方法时，`hanoi solve` 没有这个限制
teach-method-does-not-apply = { $method } 方法的使用条件是：{ $needs }。这个谜题可以用 { $instead } 方法
teach-no-hand-rule = 这个谜题没有可以照着做的指南：指南要求三根柱子、经典规则，而且目标是一座塔
teach-no-recursion = 课本里的递归是在三根柱子、经典规则下，把一座塔移到另一根柱子。对这个谜题，`hanoi solve --explain` 可以给出路线和每次移动的理由
teach-trace-too-deep = 跟踪执行过程时最多支持 { $most } 个圆盘
teach-no-such-move = 没有这次移动：移动从 1 开始编号，这座塔共需要 { $moves } 次移动
teach-broken-step = 指南的第 { $step } 步有问题：{ $problem }
teach-lesson-too-large = 讲解最多支持 { $most } 个圆盘。用三四个圆盘最容易看懂
teach-steps-puzzle = 执行步骤时，谜题必须是在三根柱子、经典规则下，把一座塔移到另一根柱子
teach-steps-size = 执行步骤时支持 1 至 { $most } 个圆盘。请给出圆盘数或范围，例如 1..8
teach-steps-too-slow = 用 { $disks } 个圆盘时，执行到 { $steps } 步的上限还没有结束。请找一个更快的办法，或者少用几个圆盘
