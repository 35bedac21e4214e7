<?php
function putDices($m, $n) {
    echo "<img src='sep.png'><img src='$m.png'><img src='$n.png'><img src='sep.png'>";
}
function firstShot() {
    $m = rand(1, 6); $n = rand(1, 6);
    echo "<p>Primera tirada</p>";
    putDices($m, $n);
    return $m + $n;
}
function longPlay($punto) {
    $lista = array();
    do {
        $m = rand(1, 6); $n = rand(1, 6);
        $lista[] = $m; $lista[] = $n;
    } while ($m + $n != $punto and $m + $n != 7);
    return $lista;
}
function win($lista, $punto) {
    $fin = count($lista) - 1;
    return $lista[$fin] + $lista[$fin - 1] == $punto;
}
function writeLongPlay($lista) {
    echo "<p>Serie de tiradas</p>";
    for ($i = 0; $i < count($lista); $i++) {
        if ($i % 2 == 0) echo "<img src='sep.png'>";
        echo "<img src='$lista[$i].png'>";
        if ($i % 2 == 1) echo "<img src='sep.png'>";
    }
}
