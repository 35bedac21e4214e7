<html>
<body>
<?php
    function putDices($n1, $n2) {
        echo "<img src='sep.png'>" . "<img src='" . $n1 . ".png'>" . "<img src='" . $n2 . ".png'>" . "<img src='sep.png'>";
    }
    function firstShot() {
        $n1 = rand(1, 6);
        $n2 = rand(1, 6);
        echo "<p>Primera tirada</p>";
        putDices($n1, $n2);
        return $n1 + $n2;
    }
    function longPlay($valor) {
        $pos = 0;
        do {
            $v[$pos++] = rand(1, 6);
            $v[$pos++] = rand(1, 6);
        } while ($v[$pos - 1] + $v[$pos - 2] != 7 && $v[$pos - 1] + $v[$pos - 2] != $valor);
        return $v;
    }
    function win($v, $valor) {
        return ($v[sizeof($v) - 1] + $v[sizeof($v) - 2]) == $valor;
    }
    function writeLongPlay($v) {
        echo "<p>Sèrie de tirades</p>";
        for ($pos = 0; $pos < sizeof($v); $pos += 2) putDices($v[$pos], $v[$pos + 1]);
    }

    $valor = firstShot();
    if ($valor == 7 || $valor == 11) echo "<p>Has guanyat, ha sortit $valor</p>";
    elseif ($valor == 2 || $valor == 3 || $valor == 12) echo "<p>Has perdut, ha sortit $valor</p>";
    else {
        writeLongPlay(longPlay($valor));
        if (win(longPlay($valor), $valor)) echo "<p>Has guanyat, ha tornat a sortir $valor</p>";
        else echo "<p>Has perdut, ha sortit 7</p>";
    }
?>
</body>
</html>
