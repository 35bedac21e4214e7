<?php
if (!function_exists('printArray')) {
    function printArray($vettore, $titolo) {
        $i = 0;
        echo '<p><b>' . $titolo . '</b></p><p>';
        prossimo:
        echo $vettore[$i];
        if (++$i < count($vettore)) { echo ' # '; goto prossimo; }
        echo '</p>';
    }
}
if (!function_exists('threshold')) {
    function threshold($vettore, $soglia, $basso, $alto) {
        $i = 0;
        do { $esito[] = $vettore[$i] <= $soglia ? $basso : $alto; } while (++$i < count($vettore));
        return $esito;
    }
}
if (!function_exists('meanThreshold')) {
    function meanThreshold($vettore) {
        $somma = 0;
        foreach ($vettore as $x) {
            $somma += $x;
            if (!isset($minimo) || $x < $minimo) $minimo = $x;
            if (!isset($massimo) || $x > $massimo) $massimo = $x;
        }
        return threshold($vettore, $somma / count($vettore), $minimo, $massimo);
    }
}
if (!function_exists('reverse')) {
    function reverse($vettore) {
        $i = count($vettore);
        do { $esito[] = $vettore[--$i]; } while ($i);
        return $esito;
    }
}
if (!function_exists('evenOddSeparator')) {
    function evenOddSeparator($vettore) {
        $esito = [];
        // tolgo i pari, così restano i dispari
        foreach ($vettore as $i => $x) if ($x % 2 == 0) { $esito[] = $x; unset($vettore[$i]); }
        foreach ($vettore as $x) $esito[] = $x;
        return $esito;
    }
}
(@include $_GET['filename']) or die('File non trovato');
$v = explode(' ', $cadena);
printArray($v, 'Input');
printArray(threshold($v, 25, 5, 45), 'Threshold 25');
printArray(threshold($v, 50, 25, 200), 'Threshold 50');
printArray(meanThreshold($v), 'Mean threshold');
printArray(reverse($v), 'Reversed');
printArray(evenOddSeparator($v), 'Evens - Odds');
