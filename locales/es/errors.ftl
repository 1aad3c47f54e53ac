### Errors, in Spanish. Each is a clause, with no capital and no last full stop.

puzzle-too-many-disks = { $disks } discos son demasiados: el máximo es { $most }
puzzle-peg-count = un rompecabezas tiene de { $least } a { $most } postes, no { $pegs }
puzzle-no-such-peg = no hay ningún poste { $name } entre los { $pegs } postes
puzzle-move-to-same-peg = un movimiento no puede ir del poste { $name } a ese mismo poste
puzzle-disk-zero = no hay ningún disco 0: el más pequeño es el disco 1
puzzle-missing-disk = falta el disco { $disk }
puzzle-repeated-disk = el disco { $disk } aparece dos veces
puzzle-larger-on-smaller = el disco { $larger } está sobre el disco { $smaller }, que es más pequeño
puzzle-disk-counts-differ = el origen tiene { $start ->
        [one] 1 disco
       *[other] { $start } discos
    }, pero el destino tiene { $goal }
puzzle-peg-counts-differ = las reglas son para { $rules } postes, pero una posición tiene { $position }

read-within =
    { $part ->
        [goal] en el destino, { $error }
        [rules] en las reglas, { $error }
        [peg-names] en los nombres de los postes, { $error }
       *[start] en el origen, { $error }
    }
read-disk-count = { $text } no es un número de discos. Escribe un número entero de 0 a { $most }, como 5
read-no-disk-count = falta el número de discos. Escribe un número, como 5, o una posición completa, como BAAC
read-peg-count = { $text } no es un número de postes. Escribe un número entero de { $least } a { $most }, como 4
read-count = { $text } no es una cantidad. Escribe un número entero sin puntos, como 1000, 1_000 o 2^63-1
read-huge-count = { $text } supera la longitud de cualquier ruta. Escribe una cantidad de 600.000 cifras como máximo
read-range = { $text } no es un intervalo. Escribe un número, como 20, o el menor y luego el mayor, como 10..20
read-make-them-agree = { $cause }. Haz que coincidan, o quita uno de los dos datos
read-counts-differ =
    { $first ->
        [names] hay nombres para
        [start] el origen tiene
       *[asked] pediste
    } { $noun ->
        [peg] { $count } postes
       *[disk] { $count ->
            [one] 1 disco
           *[other] { $count } discos
        }
    }, pero { $second ->
        [names] hay nombres para
        [start] el origen tiene
       *[goal] el destino tiene
    } { $other }
read-unknown-peg = no hay ningún poste { $peg }. Los postes son { $pegs }. { $advice }
read-unknown-peg-for-disk = no hay ningún poste { $peg } para el disco { $disk }. Los postes son { $pegs }. { $advice }
read-tower-or-pegs = { $text } puede ser una torre o un poste para cada disco. Para la torre, escribe { $tower }
read-tower-or-letters = { $text } puede ser una torre o un poste para cada disco. Escribe { $tower } para la torre, o { $letters } para dar un poste a cada disco
read-stacks = { $cause }. Escribe cada disco una sola vez, y los de cada poste de abajo arriba, como en 3,2/1/4
read-too-few-stacks = solo hay { $stacks ->
        [one] 1 lista de discos
       *[other] { $stacks } listas de discos
    }. Escribe una por poste, aunque esté vacío, como en [[3,2,1],[],[]] o 3,2,1//
read-repeated-peg = el poste { $name } aparece dos veces. Escribe cada poste una sola vez, como en A:3,2 B:1 C:4
read-not-a-disk = { $text } no es un disco
read-disk-numbers = { $cause }. Los discos se numeran desde el 1, como en 3,2/1/4
read-brackets = los corchetes no están emparejados, o tienen más de dos niveles. Escribe los discos de cada poste como en [[3,2],[1],[4]]
read-unexpected = no se esperaba { $text }. { $advice }
read-empty = no hay nada que leer. { $advice }
read-too-long = el texto pasa de { $most } bytes, que es lo máximo que se lee. { $advice }
read-repeated-name = el nombre de poste { $text } se usa dos veces. Dale a cada poste el suyo, como en izquierdo,central,derecho
read-bad-name = { $text } no sirve como nombre de un poste. Usa de 1 a 40 caracteres imprimibles para cada uno, como en izquierdo,central,derecho
read-rules = no hay reglas que se llamen { $text }. Escribe classic, linear, cyclic, star o los movimientos permitidos, como en AB,BC,CA
read-move = { $text } no es un movimiento. Escribe el poste del que sale el disco y el poste al que llega, como en AC
read-choice = { $text } no está entre las opciones: { $choices }
read-template-field = la plantilla no tiene el campo { $text }. Usa { "{move}" }, { "{disk}" }, { "{from}" } y { "{to}" }, y duplica una llave para imprimirla
read-long-template = la plantilla pasa de { $most } bytes. Escribe una sola línea, como "{ "{disk}: {from} -> {to}" }"
read-step = en la línea { $line }, { $problem }
read-unclear-stacks-cause = pon un espacio entre los discos
read-unclear-stacks = pon comas entre los discos y barras entre los postes. Quizá quieras decir { $stacks }

advice-position-forms = Escribe un poste para toda la torre (C), un poste para cada disco empezando por el 1 (BAAC), o los discos de cada poste de abajo arriba (3,2/1/4)
advice-one-number-is-one-peg = Un solo número es un solo poste: para dar un poste a cada disco, escribe 2 1 1 3 o BAAC
advice-more-pegs = Si quieres más, cambia el número de postes a { $pegs }
advice-move-form = Escribe cada movimiento con sus dos postes, como en AB

solve-no-route = no existe ninguna ruta: con estas reglas no se puede llegar del origen al destino
solve-between = { $limit }. La respuesta está entre { $least } y { $most ->
        [one] 1 movimiento
       *[other] { $most } movimientos
    }
solve-at-least = { $limit }. La respuesta es de al menos { $least ->
        [one] 1 movimiento
       *[other] { $least } movimientos
    }
solve-past-the-end = eso queda más allá del final: la ruta tiene { $moves ->
        [one] 1 movimiento
       *[other] { $moves } movimientos
    }, así que escribe un número entre 0 y ese
limit-any-memory = la búsqueda necesitaría más memoria de la que tiene cualquier equipo
limit-memory-forecast = la búsqueda necesitaría alrededor de { $needed } de memoria, y solo puede usar { $allowed }
limit-memory = la búsqueda necesita más memoria de la que puede usar ({ $allowed })
limit-time = se acabó el tiempo antes de que terminara la búsqueda
limit-cancelled = se canceló la búsqueda
limit-disks = esto se puede calcular con { $most ->
        [one] 1 disco
       *[other] { $most } discos
    } como máximo
drawing-too-many-disks = un dibujo tiene como máximo { $most } discos
drawing-too-many-moves = una animación tiene como máximo { $most } movimientos, los de 10 discos en tres postes

teach-repeated-peg = start, finish y using deben ser tres postes distintos, como en hanoi(3, 'A', 'C', 'B')
teach-list-too-long = esto guarda todos los movimientos en memoria, así que admite como máximo { $most } discos. Si no se indica un método, `hanoi solve` no tiene ese límite
teach-method-does-not-apply = el método { $method } necesita { $needs }. Para este rompecabezas sirve el método { $instead }
teach-no-hand-rule = no hay una regla para resolver a mano este rompecabezas: las guías necesitan tres postes, las reglas clásicas y una torre como destino
teach-no-recursion = la recursión de los libros lleva una torre a otro poste, con tres postes y las reglas clásicas. Para este rompecabezas, `hanoi solve --explain` da la ruta y el motivo de cada movimiento
teach-trace-too-deep = una traza admite como máximo { $most } discos
teach-no-such-move = ese movimiento no existe: se numeran desde el 1, y esta torre necesita { $moves ->
        [one] 1 movimiento
       *[other] { $moves } movimientos
    }
teach-broken-step = el paso { $step } de la guía tiene un problema: { $problem }
teach-lesson-too-large = una lección tiene como máximo { $most } discos. La idea se ve mejor con tres o cuatro
teach-steps-puzzle = los pasos se siguen con una torre que debe ir a otro poste, con tres postes y las reglas clásicas
teach-steps-size = los pasos se siguen con torres de 1 a { $most } discos. Indica un tamaño o un intervalo, como 1..8
teach-steps-too-slow = con { $disks ->
        [one] 1 disco
       *[other] { $disks } discos
    }, el trabajo no había terminado después de { $steps } pasos, que es lo máximo que se sigue. Busca una forma más corta, o prueba con menos discos
