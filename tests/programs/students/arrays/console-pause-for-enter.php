<?php
function pausa() {
    echo "Pulsa Intro para continuar...\n";
    $teclado = fopen("php://stdin", "r");
    fgets($teclado);
}
function printArray($numeros, $titulo) {
    echo "\033[1;32m" . $titulo . "\033[0m" . PHP_EOL;
    $primero = true;
    foreach ($numeros as $n) {
        if (!$primero) echo " # ";
        echo $n;
        $primero = false;
    }
    echo PHP_EOL;
}
function threshold($numeros, $corte, $abajo, $arriba) {
    $nuevo = [];
    foreach ($numeros as $n) {
        if ($n < $corte || $n == $corte) { $nuevo[] = $abajo; continue; }
        $nuevo[] = $arriba;
    }
    return $nuevo;
}
function meanThreshold($numeros) {
    $menor = PHP_INT_MAX; $mayor = PHP_INT_MIN; $suma = 0;
    foreach ($numeros as $n) {
        if ($n < $menor) $menor = $n;
        if ($n > $mayor) $mayor = $n;
        $suma += $n;
    }
    return threshold($numeros, $suma / count($numeros), $menor, $mayor);
}
function reverse($numeros) {
    $nuevo = [];
    while (count($nuevo) < count($numeros)) $nuevo[] = $numeros[count($numeros) - count($nuevo) - 1];
    return $nuevo;
}
function evenOddSeparator($numeros) {
    $nuevo = [];
    foreach ($numeros as $n) if (!($n % 2)) $nuevo[] = $n;
    foreach (reverse($numeros) as $n) if ($n % 2) $nuevo[] = $n;
    return $nuevo;
}

if (isset($_GET["filename"])) $archivo = $_GET["filename"];
else $archivo = $argv[1];
require $archivo;
$numeros = explode(" ", $cadena);
printArray($numeros, "Array de entrada"); pausa();
printArray(threshold($numeros, 25, 5, 45), "Umbral 25"); pausa();
printArray(threshold($numeros, 50, 25, 200), "Umbral 50"); pausa();
printArray(meanThreshold($numeros), "Umbral media"); pausa();
printArray(reverse($numeros), "Invertida"); pausa();
printArray(evenOddSeparator($numeros), "Pares - Impares");
