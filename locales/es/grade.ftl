### A student's feedback, and the teacher's report on a class, in Spanish.
### $call may be a phrase that begins with "el", so it never follows "de" or "a".

grade-finding-right = Correcto
grade-finding-does-not-compile = No compila
grade-finding-no-method = No se encontró ningún método
grade-finding-not-recursive = No es recursivo
grade-finding-ignores-arguments = No usa sus argumentos
grade-finding-no-base-case = Falta el caso base
grade-finding-wrong-base-case = Caso base incorrecto
grade-finding-wrong-call = Llamada recursiva incorrecta
grade-finding-swapped-parameters = Parámetros en otro orden
grade-finding-wrong-moves = Movimientos incorrectos
grade-finding-crash = Se detiene con un error
grade-finding-timeout = No termina a tiempo
grade-finding-not-run = Pendiente de calificar a mano

grade-call = { $call }
grade-program-given = el programa con la entrada { $disks }
grade-at-place = { $file }, línea { $line }: { $text }
grade-whole-program = Ningún método con un número de discos y tres postes dio los movimientos, así que se calificó el programa completo.

grade-right = Todas las llamadas dan la solución más corta.
grade-right-returned = Todas las llamadas devuelven la solución más corta, en lugar de imprimirla.
grade-right-kept = Todas las llamadas guardan la solución más corta, en lugar de imprimirla.
grade-right-piles = Todas las llamadas mueven los discos de sus tres listas según la solución más corta.
grade-right-but-long = Todas las llamadas resuelven el rompecabezas, pero no con el mínimo de movimientos: { $call } hace { $moves }.
grade-not-recursive = Los movimientos son correctos, pero no los encuentra un método que se llame a sí mismo.
grade-swapped = El método funciona, pero sus parámetros actúan como { $own }. El orden que se pide es { $asked }, así que una llamada en ese orden da movimientos incorrectos.

grade-smallest-failing = La llamada más pequeña que falla es { $call }.
grade-no-moves = No imprime ningún movimiento, ni devuelve una lista de movimientos.
grade-extra-moves = Desde la línea { $line }, imprime movimientos que no son parte de su solución.
grade-not-the-least = Ese no es el mínimo posible.
grade-wrong-peg = La torre acaba en el poste equivocado.
grade-line-is-no-move = Su línea { $line } no dice qué disco va a qué poste.
grade-order-too = Los parámetros actúan como { $own }, y el orden que se pide es { $asked }.
grade-prints-braces = Imprime un nombre entre llaves, y no su valor. En Python hace falta una f antes de las comillas, y en JavaScript, comillas invertidas.
grade-prints-format = Imprime un marcador como %s, y no el valor que debería ocupar su lugar.
grade-prints-no-disk = Imprime «{ $word }» donde debería ir el número del disco.
grade-prints-no-peg = Imprime «{ $word }» donde debería ir un poste.
grade-prints-one-peg = Imprime «from» sin ningún poste después.
grade-adds-characters = Esta línea suma un char como si fuera un número, así que imprime algo como 66 y no un poste. Empieza con un texto, como en "" + n + start.
grade-drops-returned-moves = Solo devuelve su propio movimiento. Añádele los que devuelven sus dos llamadas.
grade-only-one-move = Hace un solo movimiento con cualquier número de discos, y nunca se llama a sí mismo.
grade-ignores-pegs = Da los mismos movimientos sean cuales sean los postes que recibe. Usa sus parámetros.
grade-ignores-count = Da los mismos { $moves } movimientos con cualquier número de discos.
grade-fixed-base-case = El movimiento del disco 1 es el mismo sean cuales sean los postes que recibe. Usa los parámetros también en el caso base.
grade-wrong-disk = Los postes de cada movimiento son correctos, pero el número del disco no. Imprime el número de discos tal como lo recibió la llamada.
grade-wrong-disk-by-call = Los postes de cada movimiento son correctos, pero el número del disco no. Esta llamada imprime el disco de abajo como disco 1. En su lugar, imprime aquí su movimiento.

grade-unwritten = El método aún está sin escribir: no hace ningún movimiento ni ninguna llamada.
grade-no-method = No hay ningún método que encuentre los movimientos, y el programa no imprime ninguno.
grade-no-method-like = No hay ningún método con los parámetros { $signature }.
grade-does-not-compile = No compila.
grade-hint-hard-space = Esta línea tiene un espacio de no separación, que se ve igual que los demás. Aparece al copiar de una página web. Vuelve a escribir los espacios de la línea.
grade-hint-curly-marks = Esta línea tiene una comilla curva o un guion largo, como los que ponen los procesadores de texto. Vuelve a escribirla en tu editor.
grade-hint-using = En C++, using es una palabra reservada. Ponle otro nombre a ese parámetro.
grade-hint-python-two = Está escrito para Python 2. En Python 3, print necesita paréntesis.

grade-crash = Al ejecutar { $call }, se produjo un error.
grade-out-of-time = Se acabó el tiempo y { $call } seguía ejecutándose. Busca un bucle que no termine nunca.
grade-too-much-output = Al ejecutar { $call }, se imprimió más de lo permitido. Busca un bucle que no termine nunca.
grade-out-of-input = Al ejecutarse, { $call } pidió más datos de entrada de los que recibió.
grade-endless = Al ejecutarse, { $call } encadenó { $depth } llamadas sin regresar, y acabaría desbordando la pila.
grade-needs-base-case = Necesita un caso base: una condición sobre { $count } que regrese sin hacer más llamadas.
grade-never-smaller = Esta llamada pasa { $passed }, así que el montón nunca se hace más pequeño. Pasa { $count } - 1.
grade-base-goes-on = Tu caso base no regresa, así que también se ejecuta el resto del método.
grade-base-missed = Algunas de sus llamadas nunca llegan al caso base.

grade-in-doubt = Lo que imprimió { $call } no se pudo leer con seguridad como movimientos. Una de sus líneas es «{ $line }».
grade-output-not-text = Lo que imprimió no se pudo leer como texto.
grade-silent = Al ejecutarse, { $call } no imprimió nada ni devolvió movimientos, así que quizá los muestre de otra forma.
grade-only-counts = Devuelve el número correcto de movimientos, pero no los movimientos en sí.
grade-largest-first = Sus movimientos son correctos si el disco 1 es el más grande. Para aceptarlo, califica con --largest-first.
grade-piles-unclear = Recibió tres listas como postes, y no se pudieron seguir sus movimientos en ellas.
grade-recursion-unclear = Los movimientos son correctos, pero con { $disks } discos hizo { $calls ->
        [one] 1 llamada recursiva
       *[other] { $calls } llamadas recursivas
    }. Son pocas o no se ramifican, así que quizá un bucle encuentre los movimientos.
grade-other-parameters = El método funciona, pero no recibe exactamente los parámetros { $asked }.
grade-may-wait = Hace una pausa o espera datos de entrada, y quizá por eso no terminó.
grade-may-be-a-helper = Puede que { $method } no sea el método que resuelve el rompecabezas, así que lo siguiente quizá no sea un error.
grade-may-name-pegs = Calcula su poste auxiliar, y puede que no llame A, B y C a los postes. Así que lo siguiente quizá no sea un error.
grade-error-elsewhere = El error está en { $file }, y puede que la solución de { $solution } no necesite ese archivo.
grade-own-program-solves = Su propio programa resuelve la torre de { $disks } discos, pero no se pudo probar el método por separado.
grade-crash-unclear = Puede que el método necesite algo que prepara su propio programa, así que lo siguiente quizá no sea un error.
grade-cannot-call = Parece que { $method } es el método que resuelve el rompecabezas, pero recibe cosas que el calificador no sabe crear, o está dentro de otra función.
grade-no-solver = No se encontró ningún método que se pudiera probar por separado.
grade-no-main = No hay un programa principal que ejecutar.
grade-program-stops = El programa completo no se ejecutó hasta el final, quizá porque espera otros datos de entrada.
grade-program-silent = El programa completo no imprime nada.
grade-program-unread = El programa completo no imprime movimientos que se puedan leer. Una de sus líneas es «{ $line }».
grade-program-differs = Puede que el programa completo esté pensado para algo más que mostrar una solución, así que lo siguiente quizá no sea un error.
grade-program-fixed = El programa completo resuelve bien la torre de { $disks } discos, pero no admite otro número, así que no se pudo probar ninguno más.
grade-program-fixed-unsolved = El programa completo imprime lo mismo con cualquier entrada, y eso no se pudo leer como una solución. Una de sus líneas es «{ $line }».
grade-does-not-load = El programa no terminó de cargarse, así que no se llegó a llamar a su método.
grade-machine-fault = No se pudo ejecutar en este equipo: { $error }.
grade-toolchain-missing = { $language } necesita { $programs }, que no se encontró en el PATH de este equipo.
grade-toolchain-broken = En este equipo, { $language } no puede ejecutar ni un pequeño programa del propio calificador, así que no se ejecutó ninguna entrega en ese lenguaje. El mensaje fue: { $said }
grade-node-too-old = Puede que el Node.js de este equipo, { $version }, sea demasiado antiguo para este programa. El mensaje fue: { $error }
grade-library-missing = Necesita una biblioteca o un archivo que no está aquí: { $error }
grade-harness-refused = Compila tal como está, pero no con la llamada que le hace el calificador: { $error }

grade-no-files = La entrega está vacía.
grade-no-source = No hay ningún archivo de código en Java, Python, C, C++ o JavaScript. La entrega contiene { $files }.
grade-refused = { $why } Por eso no se ejecutó la entrega.
grade-file-unreadable = No se puede leer { $file }: { $error }.
grade-file-too-large = { $file } ocupa más de { $megabytes } MB.
grade-file-leads-out = La ubicación de { $file } queda fuera del zip.
grade-file-is-a-link = { $file } es un enlace.
grade-too-many-files = Tiene más de { $most } archivos de código.
grade-added-extension = El archivo { $own } se calificó como { $meant }. Editores como el Bloc de notas añaden .txt al nombre, y entonces el compilador no acepta el archivo.
grade-latest-attempt = Este es el último de { $attempts } intentos.
grade-latest-file = { $file } se entregó más de una vez, y se calificó la última versión.
grade-rivals = La entrega contiene varias soluciones distintas, en { $files }. Esta nota corresponde a { $marked }.

grade-deduction =
    { $is_one ->
        [yes] 1 punto menos: { $why }
       *[no] { $points } puntos menos: { $why }
    }
grade-points = { $points } de { $full } puntos
grade-unmet-language = Está escrito en { $own }, y la tarea pide { $asked }.
grade-unmet-method = No hay ningún método que se llame { $asked }.
grade-unmet-method-name = El método se llama { $own }, y la tarea pide { $asked }.
grade-unmet-wording = Escribe un movimiento como «{ $own }», y la tarea pide «{ $asked }».
grade-unmet-wording-none = No imprime sus movimientos, y la tarea pide «{ $asked }».
grade-unmet-late = Se entregó fuera de plazo.
grade-test-call =
    { $disks ->
        [one] 1 disco de { $from } a { $to }
       *[other] { $disks } discos de { $from } a { $to }
    }
grade-unmet-no-test-call = El programa no hace ninguna llamada de prueba: al ejecutarlo tal cual, no imprime nada.
grade-unmet-test-does-not-compile = El main del programa no compila, así que no hace ninguna llamada de prueba.
grade-unmet-other-test-call = La prueba del propio programa mueve { $own }, y la tarea pide { $asked }.
grade-unmet-test-call = Al ejecutarlo tal cual, el programa no mueve { $asked }.
grade-test-call-unclear = No se pudo saber si la prueba del propio programa mueve { $asked }.

grade-recognised =
    { $students ->
        [one] Es una descarga de { $system }, con 1 estudiante.
       *[other] Es una descarga de { $system }, con { $students } estudiantes.
    }
grade-heading-submission = Entrega
grade-heading-score = Nota
grade-heading-points = Puntos
grade-heading-finding = Resultado
grade-heading-method = Método
grade-heading-unmet = No cumple
grade-identical = Estas entregas son idénticas, salvo por los espacios: { $names }.
grade-late-unknown = Solo una descarga de Canvas indica qué se entregó fuera de plazo, así que no se restaron puntos por eso.
grade-passed = Entregas aprobadas: { $passed } de { $submissions }.
grade-left-to-teacher =
    { $submissions ->
        [one] 1 no se pudo evaluar, y hay que calificarla a mano.
       *[other] { $submissions } no se pudieron evaluar, y hay que calificarlas a mano.
    }
grade-commonest = Los errores, del más común al menos común:
grade-gradescope-by-hand = Esta entrega no se pudo calificar automáticamente. El 0 no es tu nota: tu docente la calificará a mano.
grade-feedback-unaddressed = Estas páginas están en el zip, pero la plataforma no las asociará a ningún estudiante: { $names }. La página de un grupo de Moodle necesita --gradebook, y Canvas solo acepta una página si se subió un archivo.
grade-not-compiled = Ningún compilador ve este código, así que una nota no demuestra que compile. Quita --no-compiler para usar uno.
grade-wrote = Se escribió { $file }.
grade-gradebook-filled =
    { $marks ->
        [one] Se escribió 1 nota en la columna «{ $column }», para { $system }.
       *[other] Se escribieron { $marks } notas en la columna «{ $column }», para { $system }.
    }
grade-gradebook-new-column = El archivo exportado no tenía la columna «{ $column }», así que se añadió. Canvas preguntará a qué tarea corresponde.
grade-gradebook-scaled = La tarea vale { $full } puntos, y { $most } en el libro de calificaciones, así que las notas se pasaron a una escala de { $most }.
grade-gradebook-replaced = Estos estudiantes tenían otra nota en esa columna, que se ha reemplazado: { $names }.
grade-gradebook-by-hand = Te quedan por calificar: { $names }.
grade-gradebook-absent = Están en el libro de calificaciones, pero no tienen entrega: { $names }.
grade-gradebook-strangers = Tienen entrega, pero no aparecen en el libro de calificaciones: { $names }.

grade-page-language = es
grade-page-exercise = Torre de Hanói
grade-page-title = { $exercise }: { $student }
grade-page-headline = { $finding } ({ $figure })
grade-page-right-but-unmet = El método es correcto, pero no todo está como pide la tarea ({ $figure })
grade-page-percent = { $percent }{ "\u00A0" }%
grade-page-no-score = sin nota
grade-page-unmet = Los requisitos de la tarea
grade-page-method-points = El método en sí obtiene { $points } de { $full } puntos.
grade-page-place = { $file }, línea { $line }
grade-page-what-it-did = Lo que hizo { $call }
grade-page-pegs-before = Los postes justo antes del movimiento señalado:
grade-page-pegs-at-end = Los postes al final:
grade-page-pegs-wanted = Deberían quedar así:
grade-page-calls = Las llamadas que se revisaron
grade-page-call = Llamada
grade-page-moves = Movimientos
grade-page-call-right = correcta
grade-page-call-wrong = incorrecta
grade-page-call-unsure = hay dudas
