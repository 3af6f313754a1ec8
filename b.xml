<?xml version='1.0' encoding='utf-8'?>
<quiz>
  <question type="category">
    <category>
      <text>$course$/top/Exercises</text>
    </category>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 1</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 8)\), \((1, -2)\), \((4, 0)\), \((5, -10)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-2:0~%0%3:0#The right values are in the wrong order.~%0%2:0#Only a sign is wrong.~%0%-0.3659:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-2.7333:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-1.4783:0.0051#This is the best fit with the term of b left out.~%0%-3.3333:0.0051#This uses only some of the equations: (1) and (2).~%0%-1.3333:0.0051#This uses only some of the equations: (1) and (3).~%0%-2.5714:0.0051#This uses only some of the equations: (1) and (4).~%0%0.6667:0.0051#This uses only some of the equations: (2) and (3).~%0%-10:0#This uses only some of the equations: (3) and (4).~%0%-2.5405:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-2.1395:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-1.3846:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-1.25:0#This comes from taking X·X as 64, but it is 46.~%0%-0.8:0#This comes from taking X·Y as -32, but it is -68.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=3:0~%0%-2:0#The right values are in the wrong order.~%0%-3:0#Only a sign is wrong.~%0%1.6341:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%4.4667:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-1:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%1.3333:0.0051#This uses only some of the equations: (1) and (2).~%0%5.3333:0.0051#This uses only some of the equations: (1) and (3).~%0%2.8571:0.0051#This uses only some of the equations: (1) and (4).~%0%-2.6667:0.0051#This uses only some of the equations: (2) and (3).~%0%40:0#This uses only some of the equations: (3) and (4).~%0%3.3333:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%2.0541:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%4.3256:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%0.6154:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-20:0#This comes from taking 1·1 as 1, but it is 4.~%0%1.5:0#This comes from taking X·X as 64, but it is 46.~%0%0.6:0#This comes from taking X·Y as -32, but it is -68.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 8)\), \((1, -2)\), \((4, 0)\), \((5, -10)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 8 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -2 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 0 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -10 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = -\frac{10}{3}\), \(b = \frac{4}{3}\). But then equation (3) reads \(4 \cdot \left(-\frac{10}{3}\right) + \frac{4}{3} = -12 \ne 0\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ 1 \\ 4 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 8 \\ -2 \\ 0 \\ -10 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + 1^{2} + 4^{2} + 5^{2} = 46, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 + 1 + 4 + 5 = 8, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot 8 + 1 \cdot (-2) + 4 \cdot 0 + 5 \cdot (-10) = -68, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 8 - 2 + 0 - 10 = -4.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
46a &amp;amp; {} + {} &amp;amp; 8b &amp;amp; {} = {} &amp;amp; -68 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
8a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; -4 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(\text{(I)} - 2 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$30a = -60. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{-60}{30} = -2\). Substituting into (II) gives \(4b = -4 - 8 \cdot (-2) = 12 \;\Longrightarrow\; b = 3\). The coefficients are \(a = -2\), \(b = 3\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -2x + 3}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + 2\mathbf{X} - 3 \cdot \mathbf{1} = \begin{pmatrix} 8 \\ -2 \\ 0 \\ -10 \end{pmatrix} - \begin{pmatrix} 7 \\ 1 \\ -5 \\ -7 \end{pmatrix} = \begin{pmatrix} 1 \\ -3 \\ 5 \\ -3 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot 1 + 1 \cdot (-3) + 4 \cdot 5 + 5 \cdot (-3) = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 1 - 3 + 5 - 3 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 1^{2} + (-3)^{2} + 5^{2} + (-3)^{2} = 44.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 2</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, -2)\), \((-1, 2)\), \((0, 10)\), \((5, 20)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=3:0~%0%6:0#The right values are in the wrong order.~%0%-3:0#Only a sign is wrong.~%0%0.3074:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%3.2529:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%3.4:0#This is the best fit with the term of b left out.~%0%4:0#This uses only some of the equations: (1) and (2).~%0%3.1429:0.0051#This uses only some of the equations: (1) and (4).~%0%8:0#This uses only some of the equations: (2) and (3).~%0%2:0#This uses only some of the equations: (3) and (4).~%0%3.093:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%2.9231:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%2.6774:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%1.6154:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%29:0#This comes from taking X·X as 4, but it is 30.~%0%1.5517:0.0051#This comes from taking X·Y as 60, but it is 102.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=6:0~%0%3:0#The right values are in the wrong order.~%0%-6:0#Only a sign is wrong.~%0%-1.8057:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%5.8736:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%7.5:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%10:0#This uses only some of the equations: (1) and (3).~%0%4.2857:0.0051#This uses only some of the equations: (1) and (4).~%0%5:0#This uses only some of the equations: (2) and (4).~%0%9.3333:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%4.6047:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%6.4103:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%7.0968:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%26.7692:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-7:0#This comes from taking X·X as 4, but it is 30.~%0%6.7241:0.0051#This comes from taking X·Y as 60, but it is 102.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, -2)\), \((-1, 2)\), \((0, 10)\), \((5, 20)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -2 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
-a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 2 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
 &amp;amp;  &amp;amp; b &amp;amp; {} = {} &amp;amp; 10 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 20 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = 4\), \(b = 6\). But then equation (3) reads \(6 \ne 10\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ -1 \\ 0 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} -2 \\ 2 \\ 10 \\ 20 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + (-1)^{2} + 0^{2} + 5^{2} = 30, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 - 1 + 0 + 5 = 2, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot (-2) + (-1) \cdot 2 + 0 \cdot 10 + 5 \cdot 20 = 102, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = -2 + 2 + 10 + 20 = 30.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
30a &amp;amp; {} + {} &amp;amp; 2b &amp;amp; {} = {} &amp;amp; 102 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
2a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 30 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(2 \cdot \text{(I)} - \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$58a = 174. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{174}{58} = 3\). Substituting into (I) gives \(2b = 102 - 30 \cdot 3 = 12 \;\Longrightarrow\; b = 6\). The coefficients are \(a = 3\), \(b = 6\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = 3x + 6}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} - 3\mathbf{X} - 6 \cdot \mathbf{1} = \begin{pmatrix} -2 \\ 2 \\ 10 \\ 20 \end{pmatrix} - \begin{pmatrix} 0 \\ 3 \\ 6 \\ 21 \end{pmatrix} = \begin{pmatrix} -2 \\ -1 \\ 4 \\ -1 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot (-2) + (-1) \cdot (-1) + 0 \cdot 4 + 5 \cdot (-1) = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = -2 - 1 + 4 - 1 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = (-2)^{2} + (-1)^{2} + 4^{2} + (-1)^{2} = 22.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 3</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 7)\), \((0, 1)\), \((3, -2)\), \((5, 0)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-1:0~%0%3:0#The right values are in the wrong order.~%0%1:0#Only a sign is wrong.~%0%-0.6444:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-1.5517:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-0.5263:0.0051#This is the best fit with the term of b left out.~%0%-3:0#This uses only some of the equations: (1) and (2).~%0%-1.8:0#This uses only some of the equations: (1) and (3).~%0%-0.2:0#This uses only some of the equations: (2) and (4).~%0%-1.7368:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-0.8462:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-1.1538:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-0.2632:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-28:0#This comes from taking 1·1 as 1, but it is 4.~%0%-1.0741:0.0051#This comes from taking X·X as 36, but it is 38.~%0%0.931:0.0051#This comes from taking X·Y as 36, but it is -20.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=3:0~%0%-1:0#The right values are in the wrong order.~%0%-3:0#Only a sign is wrong.~%0%2.4667:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%3.8276:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%1.5:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%1:0#This uses only some of the equations: (1) and (2).~%0%3.4:0#This uses only some of the equations: (1) and (3).~%0%5:0#This uses only some of the equations: (1) and (4).~%0%-5:0#This uses only some of the equations: (3) and (4).~%0%2.5789:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%3.5128:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%3.9744:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%0.3684:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%174:0#This comes from taking 1·1 as 1, but it is 4.~%0%3.1111:0.0051#This comes from taking X·X as 36, but it is 38.~%0%0.1034:0.0051#This comes from taking X·Y as 36, but it is -20.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 7)\), \((0, 1)\), \((3, -2)\), \((5, 0)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 7 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
 &amp;amp;  &amp;amp; b &amp;amp; {} = {} &amp;amp; 1 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
3a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -2 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 0 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = -3\), \(b = 1\). But then equation (3) reads \(3 \cdot (-3) + 1 = -8 \ne -2\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ 0 \\ 3 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 7 \\ 1 \\ -2 \\ 0 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + 0^{2} + 3^{2} + 5^{2} = 38, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 + 0 + 3 + 5 = 6, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot 7 + 0 \cdot 1 + 3 \cdot (-2) + 5 \cdot 0 = -20, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 7 + 1 - 2 + 0 = 6.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
38a &amp;amp; {} + {} &amp;amp; 6b &amp;amp; {} = {} &amp;amp; -20 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
6a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 6 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(2 \cdot \text{(I)} - 3 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$58a = -58. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{-58}{58} = -1\). Substituting into (I) gives&lt;/p&gt;
&lt;p&gt;$$6b = -20 - 38 \cdot (-1) = 18 \;\Longrightarrow\; b = 3.$$&lt;/p&gt;
&lt;p&gt;The coefficients are \(a = -1\), \(b = 3\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -x + 3}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + \mathbf{X} - 3 \cdot \mathbf{1} = \begin{pmatrix} 7 \\ 1 \\ -2 \\ 0 \end{pmatrix} - \begin{pmatrix} 5 \\ 3 \\ 0 \\ -2 \end{pmatrix} = \begin{pmatrix} 2 \\ -2 \\ -2 \\ 2 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot 2 + 0 \cdot (-2) + 3 \cdot (-2) + 5 \cdot 2 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 2 - 2 - 2 + 2 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 2^{2} + (-2)^{2} + (-2)^{2} + 2^{2} = 16.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 4</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 11)\), \((2, -1)\), \((3, -9)\), \((5, -17)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-4:0~%0%4:0#The right values are in the wrong order.~%0%-0.243:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-4.1154:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-3.2381:0.0051#This is the best fit with the term of b left out.~%0%-3:0#This uses only some of the equations: (1) and (2).~%0%-8:0#This uses only some of the equations: (2) and (3).~%0%-5.3333:0.0051#This uses only some of the equations: (2) and (4).~%0%-3.7143:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-3.9459:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-5.1429:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%0.3636:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-2.1667:0.0051#This comes from taking X·X as 64, but it is 42.~%0%-3.6923:0.0051#This comes from taking X·Y as -128, but it is -136.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=4:0~%0%-4:0#The right values are in the wrong order.~%0%1.028:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%4.2308:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of b left out.~%0%5:0#This uses only some of the equations: (1) and (2).~%0%3:0#This uses only some of the equations: (1) and (3).~%0%15:0#This uses only some of the equations: (2) and (3).~%0%9.6667:0.0051#This uses only some of the equations: (2) and (4).~%0%4.0476:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%4.2432:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%8.1429:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-18.9091:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%0.3333:0.0051#This comes from taking X·X as 64, but it is 42.~%0%3.3846:0.0051#This comes from taking X·Y as -128, but it is -136.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 11)\), \((2, -1)\), \((3, -9)\), \((5, -17)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 11 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -1 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
3a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -9 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -17 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = -3\), \(b = 5\). But then equation (3) reads \(3 \cdot (-3) + 5 = -4 \ne -9\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ 2 \\ 3 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 11 \\ -1 \\ -9 \\ -17 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + 2^{2} + 3^{2} + 5^{2} = 42, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 + 2 + 3 + 5 = 8, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot 11 + 2 \cdot (-1) + 3 \cdot (-9) + 5 \cdot (-17) = -136, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 11 - 1 - 9 - 17 = -16.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
42a &amp;amp; {} + {} &amp;amp; 8b &amp;amp; {} = {} &amp;amp; -136 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
8a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; -16 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(\text{(I)} - 2 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$26a = -104. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{-104}{26} = -4\). Substituting into (II) gives \(4b = -16 - 8 \cdot (-4) = 16 \;\Longrightarrow\; b = 4\). The coefficients are \(a = -4\), \(b = 4\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -4x + 4}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + 4\mathbf{X} - 4 \cdot \mathbf{1} = \begin{pmatrix} 11 \\ -1 \\ -9 \\ -17 \end{pmatrix} - \begin{pmatrix} 12 \\ -4 \\ -8 \\ -16 \end{pmatrix} = \begin{pmatrix} -1 \\ 3 \\ -1 \\ -1 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot (-1) + 2 \cdot 3 + 3 \cdot (-1) + 5 \cdot (-1) = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = -1 + 3 - 1 - 1 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = (-1)^{2} + 3^{2} + (-1)^{2} + (-1)^{2} = 12.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 5</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-1, -6)\), \((0, -2)\), \((2, -7)\), \((4, -20)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-3:0~%0%-5:0#The right values are in the wrong order.~%0%3:0#Only a sign is wrong.~%0%-0.2421:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-4.1299:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-4.1905:0.0051#This is the best fit with the term of b left out.~%0%4:0#This uses only some of the equations: (1) and (2).~%0%-0.3333:0.0051#This uses only some of the equations: (1) and (3).~%0%-2.8:0#This uses only some of the equations: (1) and (4).~%0%-2.5:0#This uses only some of the equations: (2) and (3).~%0%-4.5:0#This uses only some of the equations: (2) and (4).~%0%-6.5:0#This uses only some of the equations: (3) and (4).~%0%-0.6429:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-3.2857:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-2.6053:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-21.75:0#This comes from taking 1·1 as 1, but it is 4.~%0%-2.36:0#This comes from taking X·X as 25, but it is 21.~%0%-8.8983:0.0051#This comes from taking X·Y as -175, but it is -88.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=-5:0~%0%-3:0#The right values are in the wrong order.~%0%5:0#Only a sign is wrong.~%0%-0.8687:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-3.5876:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-8.75:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%-2:0#This uses only some of the equations: (1) and (2).~%0%-6.3333:0.0051#This uses only some of the equations: (1) and (3).~%0%-8.8:0#This uses only some of the equations: (1) and (4).~%0%6:0#This uses only some of the equations: (3) and (4).~%0%-4.7857:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-6.0476:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-6.6579:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-0.6667:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%73.75:0#This comes from taking 1·1 as 1, but it is 4.~%0%-5.8:0#This comes from taking X·X as 25, but it is 21.~%0%2.3729:0.0051#This comes from taking X·Y as -175, but it is -88.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-1, -6)\), \((0, -2)\), \((2, -7)\), \((4, -20)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -6 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
 &amp;amp;  &amp;amp; b &amp;amp; {} = {} &amp;amp; -2 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -7 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -20 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = 4\), \(b = -2\). But then equation (3) reads \(2 \cdot 4 - 2 = 6 \ne -7\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -1 \\ 0 \\ 2 \\ 4 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} -6 \\ -2 \\ -7 \\ -20 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-1)^{2} + 0^{2} + 2^{2} + 4^{2} = 21, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -1 + 0 + 2 + 4 = 5, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-1) \cdot (-6) + 0 \cdot (-2) + 2 \cdot (-7) + 4 \cdot (-20) = -88, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = -6 - 2 - 7 - 20 = -35.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
21a &amp;amp; {} + {} &amp;amp; 5b &amp;amp; {} = {} &amp;amp; -88 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
5a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; -35 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(4 \cdot \text{(I)} - 5 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$59a = -177. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{-177}{59} = -3\). Substituting into (I) gives&lt;/p&gt;
&lt;p&gt;$$5b = -88 - 21 \cdot (-3) = -25 \;\Longrightarrow\; b = -5.$$&lt;/p&gt;
&lt;p&gt;The coefficients are \(a = -3\), \(b = -5\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -3x - 5}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + 3\mathbf{X} + 5 \cdot \mathbf{1} = \begin{pmatrix} -6 \\ -2 \\ -7 \\ -20 \end{pmatrix} - \begin{pmatrix} -2 \\ -5 \\ -11 \\ -17 \end{pmatrix} = \begin{pmatrix} -4 \\ 3 \\ 4 \\ -3 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-1) \cdot (-4) + 0 \cdot 3 + 2 \cdot 4 + 4 \cdot (-3) = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = -4 + 3 + 4 - 3 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = (-4)^{2} + 3^{2} + 4^{2} + (-3)^{2} = 50.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 6</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 6)\), \((1, -1)\), \((2, 2)\), \((3, 1)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-1:0~%0%3:0#The right values are in the wrong order.~%0%1:0#Only a sign is wrong.~%0%-0.5385:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-1.8571:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-0.3333:0.0051#This is the best fit with the term of b left out.~%0%-2.3333:0.0051#This uses only some of the equations: (1) and (2).~%0%-1.3077:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-1.1053:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-19:0#This comes from taking 1·1 as 1, but it is 4.~%0%-1.1667:0.0051#This comes from taking X·X as 16, but it is 18.~%0%1.7143:0.0051#This comes from taking X·Y as 32, but it is -6.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=3:0~%0%-1:0#The right values are in the wrong order.~%0%-3:0#Only a sign is wrong.~%0%2.0769:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%3.8571:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%2:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%1.3333:0.0051#This uses only some of the equations: (1) and (2).~%0%4:0#This uses only some of the equations: (1) and (3).~%0%-4:0#This uses only some of the equations: (2) and (3).~%0%-2:0#This uses only some of the equations: (2) and (4).~%0%2.7692:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%2.7368:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-1.3333:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%84:0#This comes from taking 1·1 as 1, but it is 4.~%0%3.1667:0.0051#This comes from taking X·X as 16, but it is 18.~%0%0.2857:0.0051#This comes from taking X·Y as 32, but it is -6.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 6)\), \((1, -1)\), \((2, 2)\), \((3, 1)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 6 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -1 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 2 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
3a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 1 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = -\frac{7}{3}\), \(b = \frac{4}{3}\). But then equation (3) reads \(2 \cdot \left(-\frac{7}{3}\right) + \frac{4}{3} = -\frac{10}{3} \ne 2\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ 1 \\ 2 \\ 3 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 6 \\ -1 \\ 2 \\ 1 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + 1^{2} + 2^{2} + 3^{2} = 18, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 + 1 + 2 + 3 = 4, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot 6 + 1 \cdot (-1) + 2 \cdot 2 + 3 \cdot 1 = -6, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 6 - 1 + 2 + 1 = 8.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
18a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; -6 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
4a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 8 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(\text{(I)} - \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$14a = -14. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{-14}{14} = -1\). Substituting into (I) gives \(4b = -6 - 18 \cdot (-1) = 12 \;\Longrightarrow\; b = 3\). The coefficients are \(a = -1\), \(b = 3\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -x + 3}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + \mathbf{X} - 3 \cdot \mathbf{1} = \begin{pmatrix} 6 \\ -1 \\ 2 \\ 1 \end{pmatrix} - \begin{pmatrix} 5 \\ 2 \\ 1 \\ 0 \end{pmatrix} = \begin{pmatrix} 1 \\ -3 \\ 1 \\ 1 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot 1 + 1 \cdot (-3) + 2 \cdot 1 + 3 \cdot 1 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 1 - 3 + 1 + 1 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 1^{2} + (-3)^{2} + 1^{2} + 1^{2} = 12.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 7</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-1, 5)\), \((1, -1)\), \((2, -2)\), \((4, 0)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-1:0~%0%2:0#The right values are in the wrong order.~%0%1:0#Only a sign is wrong.~%0%-0.4483:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-2.2308:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-3:0#This uses only some of the equations: (1) and (2).~%0%-2.3333:0.0051#This uses only some of the equations: (1) and (3).~%0%0.3333:0.0051#This uses only some of the equations: (2) and (4).~%0%-2.4286:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-0.8947:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-1.1053:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%0.4286:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%1.5714:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-0.4815:0.0051#This comes from taking X·X as 36, but it is 22.~%0%0.6923:0.0051#This comes from taking X·Y as 12, but it is -10.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=2:0~%0%-1:0#The right values are in the wrong order.~%0%-2:0#Only a sign is wrong.~%0%1.7241:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%3.8462:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0.5:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%2.6667:0.0051#This uses only some of the equations: (1) and (3).~%0%4:0#This uses only some of the equations: (1) and (4).~%0%-1.3333:0.0051#This uses only some of the equations: (2) and (4).~%0%-4:0#This uses only some of the equations: (3) and (4).~%0%2.2857:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%2.5263:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%2.8421:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-7.4286:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%1.2222:0.0051#This comes from taking X·X as 36, but it is 22.~%0%-0.5385:0.0051#This comes from taking X·Y as 12, but it is -10.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-1, 5)\), \((1, -1)\), \((2, -2)\), \((4, 0)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 5 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -1 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -2 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 0 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = -3\), \(b = 2\). But then equation (3) reads \(2 \cdot (-3) + 2 = -4 \ne -2\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -1 \\ 1 \\ 2 \\ 4 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 5 \\ -1 \\ -2 \\ 0 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-1)^{2} + 1^{2} + 2^{2} + 4^{2} = 22, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -1 + 1 + 2 + 4 = 6, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-1) \cdot 5 + 1 \cdot (-1) + 2 \cdot (-2) + 4 \cdot 0 = -10, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 5 - 1 - 2 + 0 = 2.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
22a &amp;amp; {} + {} &amp;amp; 6b &amp;amp; {} = {} &amp;amp; -10 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
6a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 2 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(2 \cdot \text{(I)} - 3 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$26a = -26. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{-26}{26} = -1\). Substituting into (I) gives&lt;/p&gt;
&lt;p&gt;$$6b = -10 - 22 \cdot (-1) = 12 \;\Longrightarrow\; b = 2.$$&lt;/p&gt;
&lt;p&gt;The coefficients are \(a = -1\), \(b = 2\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -x + 2}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + \mathbf{X} - 2 \cdot \mathbf{1} = \begin{pmatrix} 5 \\ -1 \\ -2 \\ 0 \end{pmatrix} - \begin{pmatrix} 3 \\ 1 \\ 0 \\ -2 \end{pmatrix} = \begin{pmatrix} 2 \\ -2 \\ -2 \\ 2 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-1) \cdot 2 + 1 \cdot (-2) + 2 \cdot (-2) + 4 \cdot 2 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 2 - 2 - 2 + 2 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 2^{2} + (-2)^{2} + (-2)^{2} + 2^{2} = 16.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 8</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((0, 4)\), \((3, -2)\), \((4, -8)\), \((5, -18)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-4:0~%0%6:0#The right values are in the wrong order.~%0%4:0#Only a sign is wrong.~%0%-0.2121:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-4.7143:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-2.56:0#This is the best fit with the term of b left out.~%0%-2:0#This uses only some of the equations: (1) and (2).~%0%-3:0#This uses only some of the equations: (1) and (3).~%0%-4.4:0#This uses only some of the equations: (1) and (4).~%0%-6:0#This uses only some of the equations: (2) and (3).~%0%-8:0#This uses only some of the equations: (2) and (4).~%0%-10:0#This uses only some of the equations: (3) and (4).~%0%-2.7692:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-4.2105:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-1.7021:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-0.5185:0.0051#This comes from taking X·X as 144, but it is 50.~%0%-15.4286:0.0051#This comes from taking X·Y as -288, but it is -128.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=6:0~%0%-4:0#The right values are in the wrong order.~%0%-6:0#Only a sign is wrong.~%0%1.7273:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%8.1429:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of b left out.~%0%4:0#This uses only some of the equations: (1) and (2).~%0%16:0#This uses only some of the equations: (2) and (3).~%0%22:0#This uses only some of the equations: (2) and (4).~%0%32:0#This uses only some of the equations: (3) and (4).~%0%4.4615:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%5.8947:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%4.6667:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%22.6667:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-3.5745:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-4.4444:0.0051#This comes from taking X·X as 144, but it is 50.~%0%40.2857:0.0051#This comes from taking X·Y as -288, but it is -128.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((0, 4)\), \((3, -2)\), \((4, -8)\), \((5, -18)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
 &amp;amp;  &amp;amp; b &amp;amp; {} = {} &amp;amp; 4 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
3a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -2 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -8 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -18 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = -2\), \(b = 4\). But then equation (3) reads \(4 \cdot (-2) + 4 = -4 \ne -8\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} 0 \\ 3 \\ 4 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 4 \\ -2 \\ -8 \\ -18 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = 0^{2} + 3^{2} + 4^{2} + 5^{2} = 50, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = 0 + 3 + 4 + 5 = 12, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = 0 \cdot 4 + 3 \cdot (-2) + 4 \cdot (-8) + 5 \cdot (-18) = -128, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 4 - 2 - 8 - 18 = -24.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
50a &amp;amp; {} + {} &amp;amp; 12b &amp;amp; {} = {} &amp;amp; -128 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
12a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; -24 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(\text{(I)} - 3 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$14a = -56. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{-56}{14} = -4\). Substituting into (II) gives&lt;/p&gt;
&lt;p&gt;$$4b = -24 - 12 \cdot (-4) = 24 \;\Longrightarrow\; b = 6.$$&lt;/p&gt;
&lt;p&gt;The coefficients are \(a = -4\), \(b = 6\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -4x + 6}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + 4\mathbf{X} - 6 \cdot \mathbf{1} = \begin{pmatrix} 4 \\ -2 \\ -8 \\ -18 \end{pmatrix} - \begin{pmatrix} 6 \\ -6 \\ -10 \\ -14 \end{pmatrix} = \begin{pmatrix} -2 \\ 4 \\ 2 \\ -4 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 0 \cdot (-2) + 3 \cdot 4 + 4 \cdot 2 + 5 \cdot (-4) = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = -2 + 4 + 2 - 4 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = (-2)^{2} + 4^{2} + 2^{2} + (-4)^{2} = 40.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 9</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-1, -5)\), \((0, -5)\), \((3, 7)\), \((4, 15)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=4:0~%0%-3:0#The right values are in the wrong order.~%0%-4:0#Only a sign is wrong.~%0%0.2361:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%4.2353:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%3.3077:0.0051#This is the best fit with the term of b left out.~%0%3:0#This uses only some of the equations: (1) and (3).~%0%5:0#This uses only some of the equations: (2) and (4).~%0%8:0#This uses only some of the equations: (3) and (4).~%0%3.2308:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%4.2857:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%3.7143:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%4.7692:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-1.4:0#This comes from taking 1·1 as 1, but it is 4.~%0%2.5185:0.0051#This comes from taking X·X as 36, but it is 26.~%0%3.1765:0.0051#This comes from taking X·Y as 72, but it is 86.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=-3:0~%0%4:0#The right values are in the wrong order.~%0%3:0#Only a sign is wrong.~%0%0.7917:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-3.3529:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of b left out.~%0%-5:0#This uses only some of the equations: (1) and (2).~%0%-2:0#This uses only some of the equations: (1) and (3).~%0%-1:0#This uses only some of the equations: (1) and (4).~%0%-17:0#This uses only some of the equations: (3) and (4).~%0%-3.1538:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-2.619:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-1.7619:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-5.4615:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%20.4:0#This comes from taking 1·1 as 1, but it is 4.~%0%-0.7778:0.0051#This comes from taking X·X as 36, but it is 26.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-1, -5)\), \((0, -5)\), \((3, 7)\), \((4, 15)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -5 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
 &amp;amp;  &amp;amp; b &amp;amp; {} = {} &amp;amp; -5 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
3a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 7 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 15 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = 0\), \(b = -5\). But then equation (3) reads \(3 \cdot 0 - 5 = -5 \ne 7\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -1 \\ 0 \\ 3 \\ 4 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} -5 \\ -5 \\ 7 \\ 15 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-1)^{2} + 0^{2} + 3^{2} + 4^{2} = 26, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -1 + 0 + 3 + 4 = 6, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-1) \cdot (-5) + 0 \cdot (-5) + 3 \cdot 7 + 4 \cdot 15 = 86, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = -5 - 5 + 7 + 15 = 12.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
26a &amp;amp; {} + {} &amp;amp; 6b &amp;amp; {} = {} &amp;amp; 86 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
6a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 12 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(2 \cdot \text{(I)} - 3 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$34a = 136. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{136}{34} = 4\). Substituting into (I) gives \(6b = 86 - 26 \cdot 4 = -18 \;\Longrightarrow\; b = -3\). The coefficients are \(a = 4\), \(b = -3\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = 4x - 3}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} - 4\mathbf{X} + 3 \cdot \mathbf{1} = \begin{pmatrix} -5 \\ -5 \\ 7 \\ 15 \end{pmatrix} - \begin{pmatrix} -7 \\ -3 \\ 9 \\ 13 \end{pmatrix} = \begin{pmatrix} 2 \\ -2 \\ -2 \\ 2 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-1) \cdot 2 + 0 \cdot (-2) + 3 \cdot (-2) + 4 \cdot 2 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 2 - 2 - 2 + 2 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 2^{2} + (-2)^{2} + (-2)^{2} + 2^{2} = 16.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 10</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 7)\), \((-1, 1)\), \((1, 3)\), \((4, 11)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=1:0~%0%5:0#The right values are in the wrong order.~%0%-1:0#Only a sign is wrong.~%0%0.3559:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%2.8095:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%1.4545:0.0051#This is the best fit with the term of b left out.~%0%-6:0#This uses only some of the equations: (1) and (2).~%0%-1.3333:0.0051#This uses only some of the equations: (1) and (3).~%0%0.6667:0.0051#This uses only some of the equations: (1) and (4).~%0%2:0#This uses only some of the equations: (2) and (4).~%0%2.6667:0.0051#This uses only some of the equations: (3) and (4).~%0%1.0968:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%2.0526:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-0.6667:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%7:0#This comes from taking X·X as 4, but it is 22.~%0%1.5714:0.0051#This comes from taking X·Y as 44, but it is 32.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=5:0~%0%1:0#The right values are in the wrong order.~%0%-5:0#Only a sign is wrong.~%0%-1.4576:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%4.0952:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%5.5:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%4.3333:0.0051#This uses only some of the equations: (1) and (3).~%0%8.3333:0.0051#This uses only some of the equations: (1) and (4).~%0%2:0#This uses only some of the equations: (2) and (3).~%0%3:0#This uses only some of the equations: (2) and (4).~%0%0.3333:0.0051#This uses only some of the equations: (3) and (4).~%0%5.9677:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%6.3333:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%2.2632:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%23.3333:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%4.7143:0.0051#This comes from taking X·Y as 44, but it is 32.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 7)\), \((-1, 1)\), \((1, 3)\), \((4, 11)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 7 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
-a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 1 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 3 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 11 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = -6\), \(b = -5\). But then equation (3) reads \(-6 - 5 = -11 \ne 3\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ -1 \\ 1 \\ 4 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 7 \\ 1 \\ 3 \\ 11 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + (-1)^{2} + 1^{2} + 4^{2} = 22, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 - 1 + 1 + 4 = 2, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot 7 + (-1) \cdot 1 + 1 \cdot 3 + 4 \cdot 11 = 32, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 7 + 1 + 3 + 11 = 22.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
22a &amp;amp; {} + {} &amp;amp; 2b &amp;amp; {} = {} &amp;amp; 32 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
2a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 22 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(2 \cdot \text{(I)} - \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$42a = 42. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{42}{42} = 1\). Substituting into (I) gives \(2b = 32 - 22 \cdot 1 = 10 \;\Longrightarrow\; b = 5\). The coefficients are \(a = 1\), \(b = 5\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = x + 5}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} - \mathbf{X} - 5 \cdot \mathbf{1} = \begin{pmatrix} 7 \\ 1 \\ 3 \\ 11 \end{pmatrix} - \begin{pmatrix} 3 \\ 4 \\ 6 \\ 9 \end{pmatrix} = \begin{pmatrix} 4 \\ -3 \\ -3 \\ 2 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot 4 + (-1) \cdot (-3) + 1 \cdot (-3) + 4 \cdot 2 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 4 - 3 - 3 + 2 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 4^{2} + (-3)^{2} + (-3)^{2} + 2^{2} = 38.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 11</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, -8)\), \((-1, -8)\), \((2, 0)\), \((5, 20)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=4:0~%0%-3:0#The right values are in the wrong order.~%0%-4:0#Only a sign is wrong.~%0%0.229:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%4.3667:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%3.6471:0.0051#This is the best fit with the term of b left out.~%0%2:0#This uses only some of the equations: (1) and (3).~%0%2.6667:0.0051#This uses only some of the equations: (2) and (3).~%0%4.6667:0.0051#This uses only some of the equations: (2) and (4).~%0%6.6667:0.0051#This uses only some of the equations: (3) and (4).~%0%2.1538:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%4.2326:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%3.8919:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%6:0#This comes from taking 1·1 as 1, but it is 4.~%0%10:0#This comes from taking X·X as 16, but it is 34.~%0%0.4:0#This comes from taking X·Y as 16, but it is 124.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=-3:0~%0%4:0#The right values are in the wrong order.~%0%3:0#Only a sign is wrong.~%0%0.771:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-3.3667:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%1:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%-8:0#This uses only some of the equations: (1) and (2).~%0%-4:0#This uses only some of the equations: (1) and (3).~%0%-5.3333:0.0051#This uses only some of the equations: (2) and (3).~%0%-3.3333:0.0051#This uses only some of the equations: (2) and (4).~%0%-13.3333:0.0051#This uses only some of the equations: (3) and (4).~%0%-4.6154:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-1.4884:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-2.4865:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-20:0#This comes from taking 1·1 as 1, but it is 4.~%0%-9:0#This comes from taking X·X as 16, but it is 34.~%0%0.6:0#This comes from taking X·Y as 16, but it is 124.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, -8)\), \((-1, -8)\), \((2, 0)\), \((5, 20)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -8 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
-a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -8 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 0 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 20 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = 0\), \(b = -8\). But then equation (3) reads \(2 \cdot 0 - 8 = -8 \ne 0\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ -1 \\ 2 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} -8 \\ -8 \\ 0 \\ 20 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + (-1)^{2} + 2^{2} + 5^{2} = 34, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 - 1 + 2 + 5 = 4, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot (-8) + (-1) \cdot (-8) + 2 \cdot 0 + 5 \cdot 20 = 124, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = -8 - 8 + 0 + 20 = 4.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
34a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 124 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
4a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 4 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(\text{(I)} - \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$30a = 120. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{120}{30} = 4\). Substituting into (I) gives \(4b = 124 - 34 \cdot 4 = -12 \;\Longrightarrow\; b = -3\). The coefficients are \(a = 4\), \(b = -3\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = 4x - 3}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} - 4\mathbf{X} + 3 \cdot \mathbf{1} = \begin{pmatrix} -8 \\ -8 \\ 0 \\ 20 \end{pmatrix} - \begin{pmatrix} -11 \\ -7 \\ 5 \\ 17 \end{pmatrix} = \begin{pmatrix} 3 \\ -1 \\ -5 \\ 3 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot 3 + (-1) \cdot (-1) + 2 \cdot (-5) + 5 \cdot 3 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 3 - 1 - 5 + 3 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 3^{2} + (-1)^{2} + (-5)^{2} + 3^{2} = 44.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 12</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((1, -5)\), \((2, -14)\), \((3, -19)\), \((4, -20)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-5:0~%0%-2:0#The right values are in the wrong order.~%0%5:0#Only a sign is wrong.~%0%-0.1773:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-5.64:0#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-5.6667:0.0051#This is the best fit with the term of b left out.~%0%-9:0#This uses only some of the equations: (1) and (2).~%0%-7:0#This uses only some of the equations: (1) and (3).~%0%-3:0#This uses only some of the equations: (2) and (4).~%0%-1:0#This uses only some of the equations: (3) and (4).~%0%-4.7143:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-5.2857:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-5.8571:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-0.3333:0.0051#This comes from taking X·X as 100, but it is 30.~%0%-87:0#This comes from taking X·Y as -580, but it is -170.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=-2:0~%0%-5:0#The right values are in the wrong order.~%0%2:0#Only a sign is wrong.~%0%-0.0709:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-0.4:0#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-14.5:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%4:0#This uses only some of the equations: (1) and (2).~%0%-4:0#This uses only some of the equations: (2) and (3).~%0%-8:0#This uses only some of the equations: (2) and (4).~%0%-16:0#This uses only some of the equations: (3) and (4).~%0%1.3333:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-0.5714:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-8.6667:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%0.5714:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-13.6667:0.0051#This comes from taking X·X as 100, but it is 30.~%0%203:0#This comes from taking X·Y as -580, but it is -170.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((1, -5)\), \((2, -14)\), \((3, -19)\), \((4, -20)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -5 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -14 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
3a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -19 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -20 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = -9\), \(b = 4\). But then equation (3) reads \(3 \cdot (-9) + 4 = -23 \ne -19\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} 1 \\ 2 \\ 3 \\ 4 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} -5 \\ -14 \\ -19 \\ -20 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = 1^{2} + 2^{2} + 3^{2} + 4^{2} = 30, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = 1 + 2 + 3 + 4 = 10, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = 1 \cdot (-5) + 2 \cdot (-14) + 3 \cdot (-19) + 4 \cdot (-20) = -170, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = -5 - 14 - 19 - 20 = -58.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
30a &amp;amp; {} + {} &amp;amp; 10b &amp;amp; {} = {} &amp;amp; -170 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
10a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; -58 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(a\), we form \(3 \cdot \text{(II)} - \text{(I)}\):&lt;/p&gt;
&lt;p&gt;$$2b = -4. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(b = \frac{-4}{2} = -2\). Substituting into (II) gives&lt;/p&gt;
&lt;p&gt;$$10a = -58 - 4 \cdot (-2) = -50 \;\Longrightarrow\; a = -5.$$&lt;/p&gt;
&lt;p&gt;The coefficients are \(a = -5\), \(b = -2\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -5x - 2}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + 5\mathbf{X} + 2 \cdot \mathbf{1} = \begin{pmatrix} -5 \\ -14 \\ -19 \\ -20 \end{pmatrix} - \begin{pmatrix} -7 \\ -12 \\ -17 \\ -22 \end{pmatrix} = \begin{pmatrix} 2 \\ -2 \\ -2 \\ 2 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 1 \cdot 2 + 2 \cdot (-2) + 3 \cdot (-2) + 4 \cdot 2 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 2 - 2 - 2 + 2 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 2^{2} + (-2)^{2} + (-2)^{2} + 2^{2} = 16.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 13</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, -11)\), \((2, 7)\), \((3, 7)\), \((5, 9)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=3:0~%0%-3:0#The right values are in the wrong order.~%0%0.2955:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%3.3846:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%2.4286:0.0051#This is the best fit with the term of b left out.~%0%4.5:0#This uses only some of the equations: (1) and (2).~%0%3.6:0#This uses only some of the equations: (1) and (3).~%0%2.8571:0.0051#This uses only some of the equations: (1) and (4).~%0%0.6667:0.0051#This uses only some of the equations: (2) and (4).~%0%1:0#This uses only some of the equations: (3) and (4).~%0%3.8571:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%2.9459:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%0.7143:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-0.2727:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%1.625:0.0051#This comes from taking X·X as 64, but it is 42.~%0%2.7692:0.0051#This comes from taking X·Y as 96, but it is 102.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=-3:0~%0%3:0#The right values are in the wrong order.~%0%1.1136:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-3.7692:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of b left out.~%0%-2:0#This uses only some of the equations: (1) and (2).~%0%-3.8:0#This uses only some of the equations: (1) and (3).~%0%-5.2857:0.0051#This uses only some of the equations: (1) and (4).~%0%7:0#This uses only some of the equations: (2) and (3).~%0%5.6667:0.0051#This uses only some of the equations: (2) and (4).~%0%4:0#This uses only some of the equations: (3) and (4).~%0%-2.8571:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-3.2432:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-4.3333:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%5.2857:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%14.1818:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-0.25:0#This comes from taking X·X as 64, but it is 42.~%0%-2.5385:0.0051#This comes from taking X·Y as 96, but it is 102.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, -11)\), \((2, 7)\), \((3, 7)\), \((5, 9)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -11 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 7 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
3a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 7 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 9 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = \frac{9}{2}\), \(b = -2\). But then equation (3) reads \(3 \cdot \frac{9}{2} - 2 = \frac{23}{2} \ne 7\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ 2 \\ 3 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} -11 \\ 7 \\ 7 \\ 9 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + 2^{2} + 3^{2} + 5^{2} = 42, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 + 2 + 3 + 5 = 8, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot (-11) + 2 \cdot 7 + 3 \cdot 7 + 5 \cdot 9 = 102, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = -11 + 7 + 7 + 9 = 12.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
42a &amp;amp; {} + {} &amp;amp; 8b &amp;amp; {} = {} &amp;amp; 102 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
8a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 12 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(\text{(I)} - 2 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$26a = 78. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{78}{26} = 3\). Substituting into (II) gives \(4b = 12 - 8 \cdot 3 = -12 \;\Longrightarrow\; b = -3\). The coefficients are \(a = 3\), \(b = -3\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = 3x - 3}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} - 3\mathbf{X} + 3 \cdot \mathbf{1} = \begin{pmatrix} -11 \\ 7 \\ 7 \\ 9 \end{pmatrix} - \begin{pmatrix} -9 \\ 3 \\ 6 \\ 12 \end{pmatrix} = \begin{pmatrix} -2 \\ 4 \\ 1 \\ -3 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot (-2) + 2 \cdot 4 + 3 \cdot 1 + 5 \cdot (-3) = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = -2 + 4 + 1 - 3 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = (-2)^{2} + 4^{2} + 1^{2} + (-3)^{2} = 30.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 14</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((0, -2)\), \((1, 1)\), \((2, 0)\), \((5, 13)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=3:0~%0%-3:0#The right values are in the wrong order.~%0%0.3043:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%3.2857:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%2.2:0#This is the best fit with the term of b left out.~%0%1:0#This uses only some of the equations: (1) and (3).~%0%-1:0#This uses only some of the equations: (2) and (3).~%0%4.3333:0.0051#This uses only some of the equations: (3) and (4).~%0%3.1053:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%3.3077:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%0.8824:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%5.1429:0.0051#This comes from taking X·Y as 96, but it is 66.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=-3:0~%0%3:0#The right values are in the wrong order.~%0%1.087:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-3.5714:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of b left out.~%0%-2:0#This uses only some of the equations: (1) and (2).~%0%2:0#This uses only some of the equations: (2) and (3).~%0%-8.6667:0.0051#This uses only some of the equations: (3) and (4).~%0%-1.3333:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-4.1538:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%4.9412:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%1.25:0#This comes from taking X·X as 64, but it is 30.~%0%-7.2857:0.0051#This comes from taking X·Y as 96, but it is 66.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((0, -2)\), \((1, 1)\), \((2, 0)\), \((5, 13)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
 &amp;amp;  &amp;amp; b &amp;amp; {} = {} &amp;amp; -2 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 1 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 0 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 13 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = 3\), \(b = -2\). But then equation (3) reads \(2 \cdot 3 - 2 = 4 \ne 0\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} 0 \\ 1 \\ 2 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} -2 \\ 1 \\ 0 \\ 13 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = 0^{2} + 1^{2} + 2^{2} + 5^{2} = 30, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = 0 + 1 + 2 + 5 = 8, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = 0 \cdot (-2) + 1 \cdot 1 + 2 \cdot 0 + 5 \cdot 13 = 66, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = -2 + 1 + 0 + 13 = 12.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
30a &amp;amp; {} + {} &amp;amp; 8b &amp;amp; {} = {} &amp;amp; 66 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
8a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 12 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(\text{(I)} - 2 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$14a = 42. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{42}{14} = 3\). Substituting into (II) gives \(4b = 12 - 8 \cdot 3 = -12 \;\Longrightarrow\; b = -3\). The coefficients are \(a = 3\), \(b = -3\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = 3x - 3}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} - 3\mathbf{X} + 3 \cdot \mathbf{1} = \begin{pmatrix} -2 \\ 1 \\ 0 \\ 13 \end{pmatrix} - \begin{pmatrix} -3 \\ 0 \\ 3 \\ 12 \end{pmatrix} = \begin{pmatrix} 1 \\ 1 \\ -3 \\ 1 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 0 \cdot 1 + 1 \cdot 1 + 2 \cdot (-3) + 5 \cdot 1 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 1 + 1 - 3 + 1 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 1^{2} + 1^{2} + (-3)^{2} + 1^{2} = 12.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 15</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((1, -5)\), \((2, -4)\), \((3, -13)\), \((4, -12)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-3:0~%0%-1:0#The right values are in the wrong order.~%0%3:0#Only a sign is wrong.~%0%-0.2308:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-4.3333:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-3.3333:0.0051#This is the best fit with the term of b left out.~%0%1:0#This uses only some of the equations: (1) and (2).~%0%-4:0#This uses only some of the equations: (1) and (3).~%0%-2.3333:0.0051#This uses only some of the equations: (1) and (4).~%0%-9:0#This uses only some of the equations: (2) and (3).~%0%-2.5714:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-3.4286:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-0.2:0#This comes from taking X·X as 100, but it is 30.~%0%-51:0#This comes from taking X·Y as -340, but it is -100.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=-1:0~%0%-3:0#The right values are in the wrong order.~%0%1:0#Only a sign is wrong.~%0%0.5385:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%2.3333:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-8.5:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%-6:0#This uses only some of the equations: (1) and (2).~%0%-2.6667:0.0051#This uses only some of the equations: (1) and (4).~%0%14:0#This uses only some of the equations: (2) and (3).~%0%4:0#This uses only some of the equations: (2) and (4).~%0%-16:0#This uses only some of the equations: (3) and (4).~%0%0.6667:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-3.1429:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%0.2857:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-8:0#This comes from taking X·X as 100, but it is 30.~%0%119:0#This comes from taking X·Y as -340, but it is -100.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((1, -5)\), \((2, -4)\), \((3, -13)\), \((4, -12)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -5 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -4 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
3a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -13 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -12 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = 1\), \(b = -6\). But then equation (3) reads \(3 \cdot 1 - 6 = -3 \ne -13\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} 1 \\ 2 \\ 3 \\ 4 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} -5 \\ -4 \\ -13 \\ -12 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = 1^{2} + 2^{2} + 3^{2} + 4^{2} = 30, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = 1 + 2 + 3 + 4 = 10, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = 1 \cdot (-5) + 2 \cdot (-4) + 3 \cdot (-13) + 4 \cdot (-12) = -100, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = -5 - 4 - 13 - 12 = -34.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
30a &amp;amp; {} + {} &amp;amp; 10b &amp;amp; {} = {} &amp;amp; -100 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
10a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; -34 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(a\), we form \(3 \cdot \text{(II)} - \text{(I)}\):&lt;/p&gt;
&lt;p&gt;$$2b = -2. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(b = \frac{-2}{2} = -1\). Substituting into (II) gives&lt;/p&gt;
&lt;p&gt;$$10a = -34 - 4 \cdot (-1) = -30 \;\Longrightarrow\; a = -3.$$&lt;/p&gt;
&lt;p&gt;The coefficients are \(a = -3\), \(b = -1\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -3x - 1}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + 3\mathbf{X} + \mathbf{1} = \begin{pmatrix} -5 \\ -4 \\ -13 \\ -12 \end{pmatrix} - \begin{pmatrix} -4 \\ -7 \\ -10 \\ -13 \end{pmatrix} = \begin{pmatrix} -1 \\ 3 \\ -3 \\ 1 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 1 \cdot (-1) + 2 \cdot 3 + 3 \cdot (-3) + 4 \cdot 1 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = -1 + 3 - 3 + 1 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = (-1)^{2} + 3^{2} + (-3)^{2} + 1^{2} = 20.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 16</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 5)\), \((0, -1)\), \((1, -4)\), \((2, 3)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-1:0~%0%1:0#The right values are in the wrong order.~%0%-0.1795:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-5.5714:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-0.8889:0.0051#This is the best fit with the term of b left out.~%0%-3:0#This uses only some of the equations: (1) and (2).~%0%-0.5:0#This uses only some of the equations: (1) and (4).~%0%2:0#This uses only some of the equations: (2) and (4).~%0%7:0#This uses only some of the equations: (3) and (4).~%0%-1.0769:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-1.375:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-11.6667:0.0051#This comes from taking X·X as 1, but it is 9.~%0%0.2571:0.0051#This comes from taking X·Y as 3, but it is -8.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=1:0~%0%-1:0#The right values are in the wrong order.~%0%0.3846:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%2.1429:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0.75:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%4:0#This uses only some of the equations: (1) and (4).~%0%-11:0#This uses only some of the equations: (3) and (4).~%0%2.3333:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%1.6923:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-2.6667:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%4.375:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%3.6667:0.0051#This comes from taking X·X as 1, but it is 9.~%0%0.6857:0.0051#This comes from taking X·Y as 3, but it is -8.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 5)\), \((0, -1)\), \((1, -4)\), \((2, 3)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 5 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
 &amp;amp;  &amp;amp; b &amp;amp; {} = {} &amp;amp; -1 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -4 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 3 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = -3\), \(b = -1\). But then equation (4) reads \(2 \cdot (-3) - 1 = -7 \ne 3\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ 0 \\ 1 \\ 2 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 5 \\ -1 \\ -4 \\ 3 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + 0^{2} + 1^{2} + 2^{2} = 9, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 + 0 + 1 + 2 = 1, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot 5 + 0 \cdot (-1) + 1 \cdot (-4) + 2 \cdot 3 = -8, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 5 - 1 - 4 + 3 = 3.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
9a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -8 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 3 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(4 \cdot \text{(I)} - \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$35a = -35. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{-35}{35} = -1\). Substituting into (I) gives \(b = -8 - 9 \cdot (-1) = 1\). The coefficients are \(a = -1\), \(b = 1\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -x + 1}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + \mathbf{X} - \mathbf{1} = \begin{pmatrix} 5 \\ -1 \\ -4 \\ 3 \end{pmatrix} - \begin{pmatrix} 3 \\ 1 \\ 0 \\ -1 \end{pmatrix} = \begin{pmatrix} 2 \\ -2 \\ -4 \\ 4 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot 2 + 0 \cdot (-2) + 1 \cdot (-4) + 2 \cdot 4 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 2 - 2 - 4 + 4 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 2^{2} + (-2)^{2} + (-4)^{2} + 4^{2} = 40.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 17</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 1)\), \((1, 2)\), \((4, 3)\), \((5, 10)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=1:0~%0%2:0#The right values are in the wrong order.~%0%-1:0#Only a sign is wrong.~%0%0.6:0#This comes from fitting the first variable to the second, instead of the second to the first.~%0%1.6667:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%1.3478:0.0051#This is the best fit with the term of b left out.~%0%0.3333:0.0051#This uses only some of the equations: (1) and (2).~%0%1.2857:0.0051#This uses only some of the equations: (1) and (4).~%0%7:0#This uses only some of the equations: (3) and (4).~%0%1.3243:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%0.9535:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%1.6154:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%3.6667:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%0.625:0.0051#This comes from taking X·X as 64, but it is 46.~%0%3.2:0#This comes from taking X·Y as 128, but it is 62.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=2:0~%0%1:0#The right values are in the wrong order.~%0%-2:0#Only a sign is wrong.~%0%-0.4:0#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0.6667:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%4:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%1.6667:0.0051#This uses only some of the equations: (1) and (2).~%0%3.5714:0.0051#This uses only some of the equations: (1) and (4).~%0%-25:0#This uses only some of the equations: (3) and (4).~%0%2.5676:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%2.4419:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-0.3846:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-13.3333:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%2.75:0#This comes from taking X·X as 64, but it is 46.~%0%-2.4:0#This comes from taking X·Y as 128, but it is 62.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 1)\), \((1, 2)\), \((4, 3)\), \((5, 10)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 1 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 2 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 3 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 10 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = \frac{1}{3}\), \(b = \frac{5}{3}\). But then equation (4) reads \(5 \cdot \frac{1}{3} + \frac{5}{3} = \frac{10}{3} \ne 10\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ 1 \\ 4 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 1 \\ 2 \\ 3 \\ 10 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + 1^{2} + 4^{2} + 5^{2} = 46, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 + 1 + 4 + 5 = 8, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot 1 + 1 \cdot 2 + 4 \cdot 3 + 5 \cdot 10 = 62, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 1 + 2 + 3 + 10 = 16.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
46a &amp;amp; {} + {} &amp;amp; 8b &amp;amp; {} = {} &amp;amp; 62 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
8a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 16 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(\text{(I)} - 2 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$30a = 30. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{30}{30} = 1\). Substituting into (II) gives \(4b = 16 - 8 \cdot 1 = 8 \;\Longrightarrow\; b = 2\). The coefficients are \(a = 1\), \(b = 2\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = x + 2}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} - \mathbf{X} - 2 \cdot \mathbf{1} = \begin{pmatrix} 1 \\ 2 \\ 3 \\ 10 \end{pmatrix} - \begin{pmatrix} 0 \\ 3 \\ 6 \\ 7 \end{pmatrix} = \begin{pmatrix} 1 \\ -1 \\ -3 \\ 3 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot 1 + 1 \cdot (-1) + 4 \cdot (-3) + 5 \cdot 3 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 1 - 1 - 3 + 3 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 1^{2} + (-1)^{2} + (-3)^{2} + 3^{2} = 20.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 18</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 7)\), \((-1, 10)\), \((1, 6)\), \((5, -12)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-3:0~%0%5:0#The right values are in the wrong order.~%0%3:0#Only a sign is wrong.~%0%-0.2887:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-3.4638:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-2.5161:0.0051#This is the best fit with the term of b left out.~%0%-0.3333:0.0051#This uses only some of the equations: (1) and (3).~%0%-2.7143:0.0051#This uses only some of the equations: (1) and (4).~%0%-2:0#This uses only some of the equations: (2) and (3).~%0%-3.6667:0.0051#This uses only some of the equations: (2) and (4).~%0%-4.5:0#This uses only some of the equations: (3) and (4).~%0%-0.5714:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-3.0465:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-2.8108:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-3.7857:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-5.0455:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-12.7778:0.0051#This comes from taking X·X as 9, but it is 31.~%0%0.8609:0.0051#This comes from taking X·Y as 33, but it is -78.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=5:0~%0%-3:0#The right values are in the wrong order.~%0%-5:0#Only a sign is wrong.~%0%1.5439:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%5.3478:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%2.75:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%13:0#This uses only some of the equations: (1) and (2).~%0%6.3333:0.0051#This uses only some of the equations: (1) and (3).~%0%1.5714:0.0051#This uses only some of the equations: (1) and (4).~%0%8:0#This uses only some of the equations: (2) and (3).~%0%10.5:0#This uses only some of the equations: (3) and (4).~%0%7.2857:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%3.6977:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%4.0811:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%7.6429:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%26.1364:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%12.3333:0.0051#This comes from taking X·X as 9, but it is 31.~%0%2.1043:0.0051#This comes from taking X·Y as 33, but it is -78.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 7)\), \((-1, 10)\), \((1, 6)\), \((5, -12)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 7 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
-a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 10 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 6 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -12 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = 3\), \(b = 13\). But then equation (3) reads \(3 + 13 = 16 \ne 6\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ -1 \\ 1 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 7 \\ 10 \\ 6 \\ -12 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + (-1)^{2} + 1^{2} + 5^{2} = 31, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 - 1 + 1 + 5 = 3, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot 7 + (-1) \cdot 10 + 1 \cdot 6 + 5 \cdot (-12) = -78, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 7 + 10 + 6 - 12 = 11.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
31a &amp;amp; {} + {} &amp;amp; 3b &amp;amp; {} = {} &amp;amp; -78 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
3a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 11 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(4 \cdot \text{(I)} - 3 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$115a = -345. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{-345}{115} = -3\). Substituting into (I) gives&lt;/p&gt;
&lt;p&gt;$$3b = -78 - 31 \cdot (-3) = 15 \;\Longrightarrow\; b = 5.$$&lt;/p&gt;
&lt;p&gt;The coefficients are \(a = -3\), \(b = 5\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -3x + 5}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + 3\mathbf{X} - 5 \cdot \mathbf{1} = \begin{pmatrix} 7 \\ 10 \\ 6 \\ -12 \end{pmatrix} - \begin{pmatrix} 11 \\ 8 \\ 2 \\ -10 \end{pmatrix} = \begin{pmatrix} -4 \\ 2 \\ 4 \\ -2 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot (-4) + (-1) \cdot 2 + 1 \cdot 4 + 5 \cdot (-2) = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = -4 + 2 + 4 - 2 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = (-4)^{2} + 2^{2} + 4^{2} + (-2)^{2} = 40.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 19</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, -2)\), \((2, -6)\), \((3, -1)\), \((5, -11)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-1:0~%0%-3:0#The right values are in the wrong order.~%0%1:0#Only a sign is wrong.~%0%-0.4194:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-2.3846:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-1.5714:0.0051#This is the best fit with the term of b left out.~%0%0.2:0#This uses only some of the equations: (1) and (3).~%0%-1.2857:0.0051#This uses only some of the equations: (1) and (4).~%0%5:0#This uses only some of the equations: (2) and (3).~%0%-1.6667:0.0051#This uses only some of the equations: (2) and (4).~%0%-5:0#This uses only some of the equations: (3) and (4).~%0%-0.1429:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-1.2703:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-2.1429:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-4.2727:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-0.5417:0.0051#This comes from taking X·X as 64, but it is 42.~%0%-4.6154:0.0051#This comes from taking X·Y as -160, but it is -66.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=-3:0~%0%-1:0#The right values are in the wrong order.~%0%3:0#Only a sign is wrong.~%0%-0.0968:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-0.2308:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-5:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%-4:0#This uses only some of the equations: (1) and (2).~%0%-1.6:0#This uses only some of the equations: (1) and (3).~%0%-4.5714:0.0051#This uses only some of the equations: (1) and (4).~%0%-16:0#This uses only some of the equations: (2) and (3).~%0%-2.6667:0.0051#This uses only some of the equations: (2) and (4).~%0%14:0#This uses only some of the equations: (3) and (4).~%0%-2.8571:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-4.2162:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%1.1429:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%14.1818:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-3.9167:0.0051#This comes from taking X·X as 64, but it is 42.~%0%4.2308:0.0051#This comes from taking X·Y as -160, but it is -66.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, -2)\), \((2, -6)\), \((3, -1)\), \((5, -11)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -2 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -6 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
3a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -1 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -11 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = -1\), \(b = -4\). But then equation (3) reads \(3 \cdot (-1) - 4 = -7 \ne -1\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ 2 \\ 3 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} -2 \\ -6 \\ -1 \\ -11 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + 2^{2} + 3^{2} + 5^{2} = 42, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 + 2 + 3 + 5 = 8, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot (-2) + 2 \cdot (-6) + 3 \cdot (-1) + 5 \cdot (-11) = -66, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = -2 - 6 - 1 - 11 = -20.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
42a &amp;amp; {} + {} &amp;amp; 8b &amp;amp; {} = {} &amp;amp; -66 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
8a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; -20 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(\text{(I)} - 2 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$26a = -26. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{-26}{26} = -1\). Substituting into (II) gives&lt;/p&gt;
&lt;p&gt;$$4b = -20 - 8 \cdot (-1) = -12 \;\Longrightarrow\; b = -3.$$&lt;/p&gt;
&lt;p&gt;The coefficients are \(a = -1\), \(b = -3\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -x - 3}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + \mathbf{X} + 3 \cdot \mathbf{1} = \begin{pmatrix} -2 \\ -6 \\ -1 \\ -11 \end{pmatrix} - \begin{pmatrix} -1 \\ -5 \\ -6 \\ -8 \end{pmatrix} = \begin{pmatrix} -1 \\ -1 \\ 5 \\ -3 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot (-1) + 2 \cdot (-1) + 3 \cdot 5 + 5 \cdot (-3) = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = -1 - 1 + 5 - 3 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = (-1)^{2} + (-1)^{2} + 5^{2} + (-3)^{2} = 36.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 20</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, -1)\), \((0, -5)\), \((4, -10)\), \((5, -7)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-1:0~%0%-4:0#The right values are in the wrong order.~%0%1:0#Only a sign is wrong.~%0%-0.7661:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-1.3053:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-1.6222:0.0051#This is the best fit with the term of b left out.~%0%-2:0#This uses only some of the equations: (1) and (2).~%0%-1.5:0#This uses only some of the equations: (1) and (3).~%0%-0.8571:0.0051#This uses only some of the equations: (1) and (4).~%0%-1.25:0#This uses only some of the equations: (2) and (3).~%0%-0.4:0#This uses only some of the equations: (2) and (4).~%0%3:0#This uses only some of the equations: (3) and (4).~%0%-1.4643:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-1.0814:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-0.6429:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-22:0#This comes from taking 1·1 as 1, but it is 4.~%0%-0.8912:0.0051#This comes from taking X·X as 49, but it is 45.~%0%-3.687:0.0051#This comes from taking X·Y as -161, but it is -73.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=-4:0~%0%-1:0#The right values are in the wrong order.~%0%4:0#Only a sign is wrong.~%0%-2.655:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-3.4656:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-5.75:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%-5:0#This uses only some of the equations: (1) and (2).~%0%-2.7143:0.0051#This uses only some of the equations: (1) and (4).~%0%-22:0#This uses only some of the equations: (3) and (4).~%0%-4.3571:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-3.5641:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-3.4767:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-5.4048:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%131:0#This comes from taking 1·1 as 1, but it is 4.~%0%-4.1905:0.0051#This comes from taking X·X as 49, but it is 45.~%0%0.7023:0.0051#This comes from taking X·Y as -161, but it is -73.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, -1)\), \((0, -5)\), \((4, -10)\), \((5, -7)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -1 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
 &amp;amp;  &amp;amp; b &amp;amp; {} = {} &amp;amp; -5 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -10 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -7 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = -2\), \(b = -5\). But then equation (3) reads \(4 \cdot (-2) - 5 = -13 \ne -10\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ 0 \\ 4 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} -1 \\ -5 \\ -10 \\ -7 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + 0^{2} + 4^{2} + 5^{2} = 45, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 + 0 + 4 + 5 = 7, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot (-1) + 0 \cdot (-5) + 4 \cdot (-10) + 5 \cdot (-7) = -73, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = -1 - 5 - 10 - 7 = -23.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
45a &amp;amp; {} + {} &amp;amp; 7b &amp;amp; {} = {} &amp;amp; -73 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
7a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; -23 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(4 \cdot \text{(I)} - 7 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$131a = -131. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{-131}{131} = -1\). Substituting into (I) gives&lt;/p&gt;
&lt;p&gt;$$7b = -73 - 45 \cdot (-1) = -28 \;\Longrightarrow\; b = -4.$$&lt;/p&gt;
&lt;p&gt;The coefficients are \(a = -1\), \(b = -4\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -x - 4}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + \mathbf{X} + 4 \cdot \mathbf{1} = \begin{pmatrix} -1 \\ -5 \\ -10 \\ -7 \end{pmatrix} - \begin{pmatrix} -2 \\ -4 \\ -8 \\ -9 \end{pmatrix} = \begin{pmatrix} 1 \\ -1 \\ -2 \\ 2 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot 1 + 0 \cdot (-1) + 4 \cdot (-2) + 5 \cdot 2 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 1 - 1 - 2 + 2 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 1^{2} + (-1)^{2} + (-2)^{2} + 2^{2} = 10.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 21</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((0, -3)\), \((1, -10)\), \((2, -12)\), \((4, -16)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-3:0~%0%-5:0#The right values are in the wrong order.~%0%3:0#Only a sign is wrong.~%0%-0.2958:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-3.381:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-4.6667:0.0051#This is the best fit with the term of b left out.~%0%-7:0#This uses only some of the equations: (1) and (2).~%0%-4.5:0#This uses only some of the equations: (1) and (3).~%0%-3.25:0#This uses only some of the equations: (1) and (4).~%0%-2:0#This uses only some of the equations: (2) and (3).~%0%-2.9615:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-6.75:0#This comes from taking 1·1 as 1, but it is 4.~%0%-0.7143:0.0051#This comes from taking X·X as 49, but it is 21.~%0%-24.6:0#This comes from taking X·Y as -287, but it is -98.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=-5:0~%0%-3:0#The right values are in the wrong order.~%0%5:0#Only a sign is wrong.~%0%-1.2817:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-4.3333:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-10.25:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%-8:0#This uses only some of the equations: (2) and (3).~%0%-3.8333:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-4.7308:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%6.25:0#This comes from taking 1·1 as 1, but it is 4.~%0%-9:0#This comes from taking X·X as 49, but it is 21.~%0%32.8:0#This comes from taking X·Y as -287, but it is -98.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((0, -3)\), \((1, -10)\), \((2, -12)\), \((4, -16)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
 &amp;amp;  &amp;amp; b &amp;amp; {} = {} &amp;amp; -3 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -10 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -12 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -16 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = -7\), \(b = -3\). But then equation (3) reads \(2 \cdot (-7) - 3 = -17 \ne -12\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} 0 \\ 1 \\ 2 \\ 4 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} -3 \\ -10 \\ -12 \\ -16 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = 0^{2} + 1^{2} + 2^{2} + 4^{2} = 21, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = 0 + 1 + 2 + 4 = 7, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = 0 \cdot (-3) + 1 \cdot (-10) + 2 \cdot (-12) + 4 \cdot (-16) = -98, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = -3 - 10 - 12 - 16 = -41.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
21a &amp;amp; {} + {} &amp;amp; 7b &amp;amp; {} = {} &amp;amp; -98 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
7a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; -41 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(a\), we form \(3 \cdot \text{(II)} - \text{(I)}\):&lt;/p&gt;
&lt;p&gt;$$5b = -25. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(b = \frac{-25}{5} = -5\). Substituting into (II) gives&lt;/p&gt;
&lt;p&gt;$$7a = -41 - 4 \cdot (-5) = -21 \;\Longrightarrow\; a = -3.$$&lt;/p&gt;
&lt;p&gt;The coefficients are \(a = -3\), \(b = -5\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -3x - 5}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + 3\mathbf{X} + 5 \cdot \mathbf{1} = \begin{pmatrix} -3 \\ -10 \\ -12 \\ -16 \end{pmatrix} - \begin{pmatrix} -5 \\ -8 \\ -11 \\ -17 \end{pmatrix} = \begin{pmatrix} 2 \\ -2 \\ -1 \\ 1 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 0 \cdot 2 + 1 \cdot (-2) + 2 \cdot (-1) + 4 \cdot 1 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 2 - 2 - 1 + 1 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 2^{2} + (-2)^{2} + (-1)^{2} + 1^{2} = 10.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 22</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 11)\), \((0, 7)\), \((1, 1)\), \((4, -18)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-5:0~%0%4:0#The right values are in the wrong order.~%0%5:0#Only a sign is wrong.~%0%-0.1895:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-5.2773:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-4.4286:0.0051#This is the best fit with the term of b left out.~%0%-2:0#This uses only some of the equations: (1) and (2).~%0%-3.3333:0.0051#This uses only some of the equations: (1) and (3).~%0%-4.8333:0.0051#This uses only some of the equations: (1) and (4).~%0%-6:0#This uses only some of the equations: (2) and (3).~%0%-6.25:0#This uses only some of the equations: (2) and (4).~%0%-6.3333:0.0051#This uses only some of the equations: (3) and (4).~%0%-3.1429:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-5.0357:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-6.2692:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-8:0#This comes from taking 1·1 as 1, but it is 4.~%0%-13.8889:0.0051#This comes from taking X·X as 9, but it is 21.~%0%0.12:0#This comes from taking X·Y as 3, but it is -93.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=4:0~%0%-5:0#The right values are in the wrong order.~%0%-4:0#Only a sign is wrong.~%0%0.7974:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%4.208:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0.25:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%7:0#This uses only some of the equations: (1) and (2).~%0%4.3333:0.0051#This uses only some of the equations: (1) and (3).~%0%1.3333:0.0051#This uses only some of the equations: (1) and (4).~%0%7.3333:0.0051#This uses only some of the equations: (3) and (4).~%0%5.2857:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%3.3571:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%2.8333:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%7.1154:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%25:0#This comes from taking 1·1 as 1, but it is 4.~%0%10.6667:0.0051#This comes from taking X·X as 9, but it is 21.~%0%0.16:0#This comes from taking X·Y as 3, but it is -93.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 11)\), \((0, 7)\), \((1, 1)\), \((4, -18)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 11 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
 &amp;amp;  &amp;amp; b &amp;amp; {} = {} &amp;amp; 7 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 1 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -18 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = -2\), \(b = 7\). But then equation (3) reads \(-2 + 7 = 5 \ne 1\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ 0 \\ 1 \\ 4 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 11 \\ 7 \\ 1 \\ -18 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + 0^{2} + 1^{2} + 4^{2} = 21, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 + 0 + 1 + 4 = 3, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot 11 + 0 \cdot 7 + 1 \cdot 1 + 4 \cdot (-18) = -93, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 11 + 7 + 1 - 18 = 1.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
21a &amp;amp; {} + {} &amp;amp; 3b &amp;amp; {} = {} &amp;amp; -93 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
3a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 1 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(a\), we form \(7 \cdot \text{(II)} - \text{(I)}\):&lt;/p&gt;
&lt;p&gt;$$25b = 100. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(b = \frac{100}{25} = 4\). Substituting into (II) gives \(3a = 1 - 4 \cdot 4 = -15 \;\Longrightarrow\; a = -5\). The coefficients are \(a = -5\), \(b = 4\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -5x + 4}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + 5\mathbf{X} - 4 \cdot \mathbf{1} = \begin{pmatrix} 11 \\ 7 \\ 1 \\ -18 \end{pmatrix} - \begin{pmatrix} 14 \\ 4 \\ -1 \\ -16 \end{pmatrix} = \begin{pmatrix} -3 \\ 3 \\ 2 \\ -2 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot (-3) + 0 \cdot 3 + 1 \cdot 2 + 4 \cdot (-2) = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = -3 + 3 + 2 - 2 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = (-3)^{2} + 3^{2} + 2^{2} + (-2)^{2} = 26.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 23</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-1, 1)\), \((1, 9)\), \((3, 16)\), \((4, 15)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=3:0~%0%5:0#The right values are in the wrong order.~%0%-3:0#Only a sign is wrong.~%0%0.31:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%3.226:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%4.2963:0.0051#This is the best fit with the term of b left out.~%0%4:0#This uses only some of the equations: (1) and (2).~%0%3.75:0#This uses only some of the equations: (1) and (3).~%0%2.8:0#This uses only some of the equations: (1) and (4).~%0%3.5:0#This uses only some of the equations: (2) and (3).~%0%2:0#This uses only some of the equations: (2) and (4).~%0%-1:0#This uses only some of the equations: (3) and (4).~%0%2.7368:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%3.0714:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%2.2143:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%7.7727:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%1.2041:0.0051#This comes from taking X·X as 49, but it is 27.~%0%14.5932:0.0051#This comes from taking X·Y as 287, but it is 116.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=5:0~%0%3:0#The right values are in the wrong order.~%0%-5:0#Only a sign is wrong.~%0%-1.4273:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%4.6045:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%10.25:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%4.75:0#This uses only some of the equations: (1) and (3).~%0%3.8:0#This uses only some of the equations: (1) and (4).~%0%5.5:0#This uses only some of the equations: (2) and (3).~%0%7:0#This uses only some of the equations: (2) and (4).~%0%19:0#This uses only some of the equations: (3) and (4).~%0%4.9167:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%4.6842:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%4.5238:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%7.4286:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-13.4091:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%8.1429:0.0051#This comes from taking X·X as 49, but it is 27.~%0%-15.2881:0.0051#This comes from taking X·Y as 287, but it is 116.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-1, 1)\), \((1, 9)\), \((3, 16)\), \((4, 15)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 1 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 9 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
3a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 16 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 15 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = 4\), \(b = 5\). But then equation (3) reads \(3 \cdot 4 + 5 = 17 \ne 16\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -1 \\ 1 \\ 3 \\ 4 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 1 \\ 9 \\ 16 \\ 15 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-1)^{2} + 1^{2} + 3^{2} + 4^{2} = 27, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -1 + 1 + 3 + 4 = 7, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-1) \cdot 1 + 1 \cdot 9 + 3 \cdot 16 + 4 \cdot 15 = 116, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 1 + 9 + 16 + 15 = 41.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
27a &amp;amp; {} + {} &amp;amp; 7b &amp;amp; {} = {} &amp;amp; 116 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
7a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 41 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(4 \cdot \text{(I)} - 7 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$59a = 177. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{177}{59} = 3\). Substituting into (I) gives \(7b = 116 - 27 \cdot 3 = 35 \;\Longrightarrow\; b = 5\). The coefficients are \(a = 3\), \(b = 5\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = 3x + 5}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} - 3\mathbf{X} - 5 \cdot \mathbf{1} = \begin{pmatrix} 1 \\ 9 \\ 16 \\ 15 \end{pmatrix} - \begin{pmatrix} 2 \\ 8 \\ 14 \\ 17 \end{pmatrix} = \begin{pmatrix} -1 \\ 1 \\ 2 \\ -2 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-1) \cdot (-1) + 1 \cdot 1 + 3 \cdot 2 + 4 \cdot (-2) = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = -1 + 1 + 2 - 2 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = (-1)^{2} + 1^{2} + 2^{2} + (-2)^{2} = 10.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 24</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 5)\), \((-1, 6)\), \((2, -3)\), \((3, -10)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-3:0~%0%1:0#The right values are in the wrong order.~%0%3:0#Only a sign is wrong.~%0%-0.3018:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-3.3137:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-2.8889:0.0051#This is the best fit with the term of b left out.~%0%-2:0#This uses only some of the equations: (1) and (3).~%0%-4:0#This uses only some of the equations: (2) and (4).~%0%-7:0#This uses only some of the equations: (3) and (4).~%0%-2.2308:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-3.2857:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-2.7143:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-3.7692:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-3.4286:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-17:0#This comes from taking X·X as 4, but it is 18.~%0%-0.1765:0.0051#This comes from taking X·Y as -4, but it is -52.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=1:0~%0%-3:0#The right values are in the wrong order.~%0%-1:0#Only a sign is wrong.~%0%0.3491:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%1.1569:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-0.5:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%7:0#This uses only some of the equations: (1) and (2).~%0%3:0#This uses only some of the equations: (2) and (3).~%0%2:0#This uses only some of the equations: (2) and (4).~%0%11:0#This uses only some of the equations: (3) and (4).~%0%1.9231:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%0.3333:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%0.0476:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%2.6923:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%4.8571:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%8:0#This comes from taking X·X as 4, but it is 18.~%0%-0.4118:0.0051#This comes from taking X·Y as -4, but it is -52.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 5)\), \((-1, 6)\), \((2, -3)\), \((3, -10)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 5 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
-a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 6 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -3 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
3a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -10 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = 1\), \(b = 7\). But then equation (3) reads \(2 \cdot 1 + 7 = 9 \ne -3\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ -1 \\ 2 \\ 3 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 5 \\ 6 \\ -3 \\ -10 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + (-1)^{2} + 2^{2} + 3^{2} = 18, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 - 1 + 2 + 3 = 2, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot 5 + (-1) \cdot 6 + 2 \cdot (-3) + 3 \cdot (-10) = -52, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 5 + 6 - 3 - 10 = -2.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
18a &amp;amp; {} + {} &amp;amp; 2b &amp;amp; {} = {} &amp;amp; -52 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
2a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; -2 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(2 \cdot \text{(I)} - \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$34a = -102. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{-102}{34} = -3\). Substituting into (I) gives \(2b = -52 - 18 \cdot (-3) = 2 \;\Longrightarrow\; b = 1\). The coefficients are \(a = -3\), \(b = 1\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -3x + 1}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + 3\mathbf{X} - \mathbf{1} = \begin{pmatrix} 5 \\ 6 \\ -3 \\ -10 \end{pmatrix} - \begin{pmatrix} 7 \\ 4 \\ -5 \\ -8 \end{pmatrix} = \begin{pmatrix} -2 \\ 2 \\ 2 \\ -2 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot (-2) + (-1) \cdot 2 + 2 \cdot 2 + 3 \cdot (-2) = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = -2 + 2 + 2 - 2 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = (-2)^{2} + 2^{2} + 2^{2} + (-2)^{2} = 16.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 25</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-1, 0)\), \((0, 2)\), \((4, -16)\), \((5, -14)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-3:0~%0%-1:0#The right values are in the wrong order.~%0%3:0#Only a sign is wrong.~%0%-0.3:0#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-3.3333:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-3.1905:0.0051#This is the best fit with the term of b left out.~%0%2:0#This uses only some of the equations: (1) and (2).~%0%-3.2:0#This uses only some of the equations: (1) and (3).~%0%-2.3333:0.0051#This uses only some of the equations: (1) and (4).~%0%-4.5:0#This uses only some of the equations: (2) and (3).~%0%-3.5714:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-2.6129:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-4.0909:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-1.625:0.0051#This comes from taking X·X as 64, but it is 42.~%0%-6.4615:0.0051#This comes from taking X·Y as -224, but it is -134.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=-1:0~%0%-3:0#The right values are in the wrong order.~%0%1:0#Only a sign is wrong.~%0%-0.1:0#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-0.3333:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-7:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%2:0#This uses only some of the equations: (1) and (2).~%0%-3.2:0#This uses only some of the equations: (1) and (3).~%0%-2.3333:0.0051#This uses only some of the equations: (1) and (4).~%0%-24:0#This uses only some of the equations: (3) and (4).~%0%-1.0952:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-0.5161:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-3.0323:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%1.381:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%4.7273:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%-3.75:0#This comes from taking X·X as 64, but it is 42.~%0%5.9231:0.0051#This comes from taking X·Y as -224, but it is -134.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-1, 0)\), \((0, 2)\), \((4, -16)\), \((5, -14)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 0 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
 &amp;amp;  &amp;amp; b &amp;amp; {} = {} &amp;amp; 2 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -16 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -14 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = 2\), \(b = 2\). But then equation (3) reads \(4 \cdot 2 + 2 = 10 \ne -16\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -1 \\ 0 \\ 4 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 0 \\ 2 \\ -16 \\ -14 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-1)^{2} + 0^{2} + 4^{2} + 5^{2} = 42, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -1 + 0 + 4 + 5 = 8, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-1) \cdot 0 + 0 \cdot 2 + 4 \cdot (-16) + 5 \cdot (-14) = -134, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 0 + 2 - 16 - 14 = -28.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
42a &amp;amp; {} + {} &amp;amp; 8b &amp;amp; {} = {} &amp;amp; -134 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
8a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; -28 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(\text{(I)} - 2 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$26a = -78. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{-78}{26} = -3\). Substituting into (II) gives&lt;/p&gt;
&lt;p&gt;$$4b = -28 - 8 \cdot (-3) = -4 \;\Longrightarrow\; b = -1.$$&lt;/p&gt;
&lt;p&gt;The coefficients are \(a = -3\), \(b = -1\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -3x - 1}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + 3\mathbf{X} + \mathbf{1} = \begin{pmatrix} 0 \\ 2 \\ -16 \\ -14 \end{pmatrix} - \begin{pmatrix} 2 \\ -1 \\ -13 \\ -16 \end{pmatrix} = \begin{pmatrix} -2 \\ 3 \\ -3 \\ 2 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-1) \cdot (-2) + 0 \cdot 3 + 4 \cdot (-3) + 5 \cdot 2 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = -2 + 3 - 3 + 2 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = (-2)^{2} + 3^{2} + (-3)^{2} + 2^{2} = 26.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 26</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, -4)\), \((1, -4)\), \((3, -6)\), \((5, 5)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=1:0~%0%-4:0#The right values are in the wrong order.~%0%-1:0#Only a sign is wrong.~%0%0.3677:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%2.7196:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%0.2821:0.0051#This is the best fit with the term of b left out.~%0%-0.4:0#This uses only some of the equations: (1) and (3).~%0%1.2857:0.0051#This uses only some of the equations: (1) and (4).~%0%2.25:0#This uses only some of the equations: (2) and (4).~%0%5.5:0#This uses only some of the equations: (3) and (4).~%0%-0.3684:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%1.3378:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%0.9615:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-7.4:0#This comes from taking 1·1 as 1, but it is 4.~%0%0.7279:0.0051#This comes from taking X·X as 49, but it is 39.~%0%-1.7664:0.0051#This comes from taking X·Y as -63, but it is 11.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=-4:0~%0%1:0#The right values are in the wrong order.~%0%4:0#Only a sign is wrong.~%0%2.5773:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-7.0093:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-2.25:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%-4.8:0#This uses only some of the equations: (1) and (3).~%0%-1.4286:0.0051#This uses only some of the equations: (1) and (4).~%0%-3:0#This uses only some of the equations: (2) and (3).~%0%-6.25:0#This uses only some of the equations: (2) and (4).~%0%-22.5:0#This uses only some of the equations: (3) and (4).~%0%-4.4211:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-2.7838:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-3.5897:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-8.4167:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%42.8:0#This comes from taking 1·1 as 1, but it is 4.~%0%-3.5238:0.0051#This comes from taking X·X as 49, but it is 39.~%0%0.8411:0.0051#This comes from taking X·Y as -63, but it is 11.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, -4)\), \((1, -4)\), \((3, -6)\), \((5, 5)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -4 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -4 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
3a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -6 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 5 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = 0\), \(b = -4\). But then equation (3) reads \(3 \cdot 0 - 4 = -4 \ne -6\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ 1 \\ 3 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} -4 \\ -4 \\ -6 \\ 5 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + 1^{2} + 3^{2} + 5^{2} = 39, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 + 1 + 3 + 5 = 7, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot (-4) + 1 \cdot (-4) + 3 \cdot (-6) + 5 \cdot 5 = 11, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = -4 - 4 - 6 + 5 = -9.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
39a &amp;amp; {} + {} &amp;amp; 7b &amp;amp; {} = {} &amp;amp; 11 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
7a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; -9 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(4 \cdot \text{(I)} - 7 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$107a = 107. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{107}{107} = 1\). Substituting into (I) gives \(7b = 11 - 39 \cdot 1 = -28 \;\Longrightarrow\; b = -4\). The coefficients are \(a = 1\), \(b = -4\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = x - 4}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} - \mathbf{X} + 4 \cdot \mathbf{1} = \begin{pmatrix} -4 \\ -4 \\ -6 \\ 5 \end{pmatrix} - \begin{pmatrix} -6 \\ -3 \\ -1 \\ 1 \end{pmatrix} = \begin{pmatrix} 2 \\ -1 \\ -5 \\ 4 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot 2 + 1 \cdot (-1) + 3 \cdot (-5) + 5 \cdot 4 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 2 - 1 - 5 + 4 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 2^{2} + (-1)^{2} + (-5)^{2} + 4^{2} = 46.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 27</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-1, 1)\), \((0, -8)\), \((1, -6)\), \((5, -8)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-1:0~%0%-4:0#The right values are in the wrong order.~%0%1:0#Only a sign is wrong.~%0%-0.379:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-2.6386:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-1.7407:0.0051#This is the best fit with the term of b left out.~%0%-9:0#This uses only some of the equations: (1) and (2).~%0%-3.5:0#This uses only some of the equations: (1) and (3).~%0%-1.5:0#This uses only some of the equations: (1) and (4).~%0%2:0#This uses only some of the equations: (2) and (3).~%0%-0.5:0#This uses only some of the equations: (3) and (4).~%0%-1.0161:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-1.3571:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-0.1429:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%29:0#This comes from taking 1·1 as 1, but it is 4.~%0%-1.1067:0.0051#This comes from taking X·X as 25, but it is 27.~%0%-3.7952:0.0051#This comes from taking X·Y as -105, but it is -47.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=-4:0~%0%-1:0#The right values are in the wrong order.~%0%4:0#Only a sign is wrong.~%0%-0.7397:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-1.9518:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-5.25:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%-8:0#This uses only some of the equations: (1) and (2).~%0%-2.5:0#This uses only some of the equations: (1) and (3).~%0%-0.5:0#This uses only some of the equations: (1) and (4).~%0%-5.5:0#This uses only some of the equations: (3) and (4).~%0%-4.3333:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-3.6452:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-2.0714:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-7.0476:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-166:0#This comes from taking 1·1 as 1, but it is 4.~%0%-3.8667:0.0051#This comes from taking X·X as 25, but it is 27.~%0%-0.506:0.0051#This comes from taking X·Y as -105, but it is -47.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-1, 1)\), \((0, -8)\), \((1, -6)\), \((5, -8)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 1 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
 &amp;amp;  &amp;amp; b &amp;amp; {} = {} &amp;amp; -8 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -6 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -8 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = -9\), \(b = -8\). But then equation (3) reads \(-9 - 8 = -17 \ne -6\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -1 \\ 0 \\ 1 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 1 \\ -8 \\ -6 \\ -8 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-1)^{2} + 0^{2} + 1^{2} + 5^{2} = 27, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -1 + 0 + 1 + 5 = 5, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-1) \cdot 1 + 0 \cdot (-8) + 1 \cdot (-6) + 5 \cdot (-8) = -47, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 1 - 8 - 6 - 8 = -21.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
27a &amp;amp; {} + {} &amp;amp; 5b &amp;amp; {} = {} &amp;amp; -47 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
5a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; -21 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(4 \cdot \text{(I)} - 5 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$83a = -83. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{-83}{83} = -1\). Substituting into (I) gives&lt;/p&gt;
&lt;p&gt;$$5b = -47 - 27 \cdot (-1) = -20 \;\Longrightarrow\; b = -4.$$&lt;/p&gt;
&lt;p&gt;The coefficients are \(a = -1\), \(b = -4\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -x - 4}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + \mathbf{X} + 4 \cdot \mathbf{1} = \begin{pmatrix} 1 \\ -8 \\ -6 \\ -8 \end{pmatrix} - \begin{pmatrix} -3 \\ -4 \\ -5 \\ -9 \end{pmatrix} = \begin{pmatrix} 4 \\ -4 \\ -1 \\ 1 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-1) \cdot 4 + 0 \cdot (-4) + 1 \cdot (-1) + 5 \cdot 1 = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 4 - 4 - 1 + 1 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 4^{2} + (-4)^{2} + (-1)^{2} + 1^{2} = 34.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 28</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((0, -6)\), \((1, 3)\), \((3, 13)\), \((4, 14)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=5:0~%0%-4:0#The right values are in the wrong order.~%0%-5:0#Only a sign is wrong.~%0%0.188:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%5.32:0#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%3.7692:0.0051#This is the best fit with the term of b left out.~%0%9:0#This uses only some of the equations: (1) and (2).~%0%6.3333:0.0051#This uses only some of the equations: (1) and (3).~%0%3.6667:0.0051#This uses only some of the equations: (2) and (4).~%0%1:0#This uses only some of the equations: (3) and (4).~%0%6.1429:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%4.6923:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%5.3077:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%3.8571:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%2.4737:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%1.0417:0.0051#This comes from taking X·X as 64, but it is 26.~%0%14.4:0#This comes from taking X·Y as 192, but it is 98.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=-4:0~%0%5:0#The right values are in the wrong order.~%0%4:0#Only a sign is wrong.~%0%0.8722:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-4.64:0#This comes from fitting the first variable to the second, instead of the second to the first.~%0%6:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%-6:0#This uses only some of the equations: (1) and (2).~%0%-2:0#This uses only some of the equations: (2) and (3).~%0%-0.6667:0.0051#This uses only some of the equations: (2) and (4).~%0%10:0#This uses only some of the equations: (3) and (4).~%0%-4.8571:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-4.1538:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-5.3846:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%-0.2857:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%4.2105:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%3.9167:0.0051#This comes from taking X·X as 64, but it is 26.~%0%-22.8:0#This comes from taking X·Y as 192, but it is 98.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((0, -6)\), \((1, 3)\), \((3, 13)\), \((4, 14)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
 &amp;amp;  &amp;amp; b &amp;amp; {} = {} &amp;amp; -6 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 3 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
3a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 13 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 14 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = 9\), \(b = -6\). But then equation (3) reads \(3 \cdot 9 - 6 = 21 \ne 13\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} 0 \\ 1 \\ 3 \\ 4 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} -6 \\ 3 \\ 13 \\ 14 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = 0^{2} + 1^{2} + 3^{2} + 4^{2} = 26, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = 0 + 1 + 3 + 4 = 8, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = 0 \cdot (-6) + 1 \cdot 3 + 3 \cdot 13 + 4 \cdot 14 = 98, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = -6 + 3 + 13 + 14 = 24.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
26a &amp;amp; {} + {} &amp;amp; 8b &amp;amp; {} = {} &amp;amp; 98 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
8a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 24 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(\text{(I)} - 2 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$10a = 50. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{50}{10} = 5\). Substituting into (II) gives \(4b = 24 - 8 \cdot 5 = -16 \;\Longrightarrow\; b = -4\). The coefficients are \(a = 5\), \(b = -4\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = 5x - 4}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} - 5\mathbf{X} + 4 \cdot \mathbf{1} = \begin{pmatrix} -6 \\ 3 \\ 13 \\ 14 \end{pmatrix} - \begin{pmatrix} -4 \\ 1 \\ 11 \\ 16 \end{pmatrix} = \begin{pmatrix} -2 \\ 2 \\ 2 \\ -2 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 0 \cdot (-2) + 1 \cdot 2 + 3 \cdot 2 + 4 \cdot (-2) = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = -2 + 2 + 2 - 2 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = (-2)^{2} + 2^{2} + 2^{2} + (-2)^{2} = 16.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 29</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-1, 6)\), \((0, 4)\), \((4, 14)\), \((5, 8)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=1:0~%0%6:0#The right values are in the wrong order.~%0%-1:0#Only a sign is wrong.~%0%0.4643:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%2.1538:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%2.1429:0.0051#This is the best fit with the term of b left out.~%0%-2:0#This uses only some of the equations: (1) and (2).~%0%1.6:0#This uses only some of the equations: (1) and (3).~%0%0.3333:0.0051#This uses only some of the equations: (1) and (4).~%0%2.5:0#This uses only some of the equations: (2) and (3).~%0%0.8:0#This uses only some of the equations: (2) and (4).~%0%-6:0#This uses only some of the equations: (3) and (4).~%0%1.8571:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%0.4839:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%0.7419:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%1.2857:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%7.5455:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%0.5417:0.0051#This comes from taking X·X as 64, but it is 42.~%0%7.3846:0.0051#This comes from taking X·Y as 256, but it is 90.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=6:0~%0%1:0#The right values are in the wrong order.~%0%-6:0#Only a sign is wrong.~%0%-1.7143:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%3.6923:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%8:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%4:0#This uses only some of the equations: (1) and (2).~%0%7.6:0#This uses only some of the equations: (1) and (3).~%0%6.3333:0.0051#This uses only some of the equations: (1) and (4).~%0%38:0#This uses only some of the equations: (3) and (4).~%0%6.1429:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%5.3548:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%7.3548:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%4.8095:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-28.3636:0.0051#This comes from taking 1·1 as 1, but it is 4.~%0%6.9167:0.0051#This comes from taking X·X as 64, but it is 42.~%0%-6.7692:0.0051#This comes from taking X·Y as 256, but it is 90.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-1, 6)\), \((0, 4)\), \((4, 14)\), \((5, 8)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 6 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
 &amp;amp;  &amp;amp; b &amp;amp; {} = {} &amp;amp; 4 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
4a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 14 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 8 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = -2\), \(b = 4\). But then equation (3) reads \(4 \cdot (-2) + 4 = -4 \ne 14\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -1 \\ 0 \\ 4 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 6 \\ 4 \\ 14 \\ 8 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-1)^{2} + 0^{2} + 4^{2} + 5^{2} = 42, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -1 + 0 + 4 + 5 = 8, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-1) \cdot 6 + 0 \cdot 4 + 4 \cdot 14 + 5 \cdot 8 = 90, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 6 + 4 + 14 + 8 = 32.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
42a &amp;amp; {} + {} &amp;amp; 8b &amp;amp; {} = {} &amp;amp; 90 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
8a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 32 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(\text{(I)} - 2 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$26a = 26. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{26}{26} = 1\). Substituting into (II) gives \(4b = 32 - 8 \cdot 1 = 24 \;\Longrightarrow\; b = 6\). The coefficients are \(a = 1\), \(b = 6\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = x + 6}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} - \mathbf{X} - 6 \cdot \mathbf{1} = \begin{pmatrix} 6 \\ 4 \\ 14 \\ 8 \end{pmatrix} - \begin{pmatrix} 5 \\ 6 \\ 10 \\ 11 \end{pmatrix} = \begin{pmatrix} 1 \\ -2 \\ 4 \\ -3 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-1) \cdot 1 + 0 \cdot (-2) + 4 \cdot 4 + 5 \cdot (-3) = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = 1 - 2 + 4 - 3 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = 1^{2} + (-2)^{2} + 4^{2} + (-3)^{2} = 30.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
  <question type="cloze">
    <name>
      <text>Exercise 30</text>
    </name>
    <questiontext format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 5)\), \((1, 5)\), \((3, 7)\), \((5, -4)\). Use the method of least squares.&lt;/p&gt;
&lt;p&gt;\(a\) = {1:NUMERICAL:=-1:0~%0%5:0#The right values are in the wrong order.~%0%1:0#Only a sign is wrong.~%0%-0.3677:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%-2.7196:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%0:0#This is the best fit with the term of a left out.~%0%-0.1026:0.0051#This is the best fit with the term of b left out.~%0%0.4:0#This uses only some of the equations: (1) and (3).~%0%-1.2857:0.0051#This uses only some of the equations: (1) and (4).~%0%-2.25:0#This uses only some of the equations: (2) and (4).~%0%-5.5:0#This uses only some of the equations: (3) and (4).~%0%0.3684:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%-1.3378:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%-0.9615:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%9.5:0#This comes from taking 1·1 as 1, but it is 4.~%0%-0.7279:0.0051#This comes from taking X·X as 49, but it is 39.~%0%2.5514:0.0051#This comes from taking X·Y as 91, but it is -4.}&lt;/p&gt;
&lt;p&gt;\(b\) = {1:NUMERICAL:=5:0~%0%-1:0#The right values are in the wrong order.~%0%-5:0#Only a sign is wrong.~%0%2.945:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%8.0093:0.0051#This comes from fitting the first variable to the second, instead of the second to the first.~%0%3.25:0#This is the best fit with the term of a left out.~%0%0:0#This is the best fit with the term of b left out.~%0%5.8:0#This uses only some of the equations: (1) and (3).~%0%2.4286:0.0051#This uses only some of the equations: (1) and (4).~%0%4:0#This uses only some of the equations: (2) and (3).~%0%7.25:0#This uses only some of the equations: (2) and (4).~%0%23.5:0#This uses only some of the equations: (3) and (4).~%0%5.4211:0.0051#This uses only some of the equations: (1), (2) and (3).~%0%3.7838:0.0051#This uses only some of the equations: (1), (2) and (4).~%0%4.5897:0.0051#This uses only some of the equations: (1), (3) and (4).~%0%9.4167:0.0051#This uses only some of the equations: (2), (3) and (4).~%0%-53.5:0#This comes from taking 1·1 as 1, but it is 4.~%0%4.5238:0.0051#This comes from taking X·X as 49, but it is 39.~%0%-1.215:0.0051#This comes from taking X·Y as 91, but it is -4.}&lt;/p&gt;
</text>
    </questiontext>
    <generalfeedback format="html">
      <text>&lt;p&gt;Fit \(y = ax + b\) to the points \((-2, 5)\), \((1, 5)\), \((3, 7)\), \((5, -4)\). Use the method of least squares. A model through every point would satisfy&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
-2a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 5 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(1)} \\
a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 5 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(2)} \\
3a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; 7 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(3)} \\
5a &amp;amp; {} + {} &amp;amp; b &amp;amp; {} = {} &amp;amp; -4 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(4)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;Equations (1) and (2) give \(a = 0\), \(b = 5\). But then equation (3) reads \(3 \cdot 0 + 5 = 5 \ne 7\). So no such model passes through all the points, and we look for the one that comes nearest.&lt;/p&gt;
&lt;p&gt;In vectors, the equations read \(a\mathbf{X} + b\mathbf{1} = \mathbf{Y}\), where&lt;/p&gt;
&lt;p&gt;$$\mathbf{X} = \begin{pmatrix} -2 \\ 1 \\ 3 \\ 5 \end{pmatrix}, \quad \mathbf{1} = \begin{pmatrix} 1 \\ 1 \\ 1 \\ 1 \end{pmatrix}, \quad \mathbf{Y} = \begin{pmatrix} 5 \\ 5 \\ 7 \\ -4 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;The error \(\boldsymbol{\varepsilon} = \mathbf{Y} - a\mathbf{X} - b\mathbf{1}\) is shortest when it is perpendicular to \(\mathbf{X}\) and \(\mathbf{1}\), so we take the dot product with each:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
a(\mathbf{X} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{X}) &amp;amp;  = \mathbf{X} \cdot \mathbf{Y}, \\
a(\mathbf{1} \cdot \mathbf{X}) + b(\mathbf{1} \cdot \mathbf{1}) &amp;amp;  = \mathbf{1} \cdot \mathbf{Y}.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The dot products are&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \mathbf{X} &amp;amp;  = (-2)^{2} + 1^{2} + 3^{2} + 5^{2} = 39, \\
\mathbf{1} \cdot \mathbf{X} &amp;amp;  = -2 + 1 + 3 + 5 = 7, \\
\mathbf{1} \cdot \mathbf{1} &amp;amp;  = 4, \\
\mathbf{X} \cdot \mathbf{Y} &amp;amp;  = (-2) \cdot 5 + 1 \cdot 5 + 3 \cdot 7 + 5 \cdot (-4) = -4, \\
\mathbf{1} \cdot \mathbf{Y} &amp;amp;  = 5 + 5 + 7 - 4 = 13.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The normal equations are&lt;/p&gt;
&lt;p&gt;$$\begin{alignedat}{4}
39a &amp;amp; {} + {} &amp;amp; 7b &amp;amp; {} = {} &amp;amp; -4 &amp;amp; , &amp;amp;  &amp;amp; \qquad \text{(I)} \\
7a &amp;amp; {} + {} &amp;amp; 4b &amp;amp; {} = {} &amp;amp; 13 &amp;amp; . &amp;amp;  &amp;amp; \qquad \text{(II)}
\end{alignedat}$$&lt;/p&gt;
&lt;p&gt;To eliminate \(b\), we form \(4 \cdot \text{(I)} - 7 \cdot \text{(II)}\):&lt;/p&gt;
&lt;p&gt;$$107a = -107. \qquad \text{(III)}$$&lt;/p&gt;
&lt;p&gt;Equation (III) gives \(a = \frac{-107}{107} = -1\). Substituting into (I) gives \(7b = -4 - 39 \cdot (-1) = 35 \;\Longrightarrow\; b = 5\). The coefficients are \(a = -1\), \(b = 5\). The least-squares fit is&lt;/p&gt;
&lt;p&gt;$$\boxed{y = -x + 5}$$&lt;/p&gt;
&lt;p&gt;The error is&lt;/p&gt;
&lt;p&gt;$$\boldsymbol{\varepsilon} = \mathbf{Y} + \mathbf{X} - 5 \cdot \mathbf{1} = \begin{pmatrix} 5 \\ 5 \\ 7 \\ -4 \end{pmatrix} - \begin{pmatrix} 7 \\ 4 \\ 2 \\ 0 \end{pmatrix} = \begin{pmatrix} -2 \\ 1 \\ 5 \\ -4 \end{pmatrix}.$$&lt;/p&gt;
&lt;p&gt;Check that the error is perpendicular, as it should be:&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\mathbf{X} \cdot \boldsymbol{\varepsilon} &amp;amp;  = (-2) \cdot (-2) + 1 \cdot 1 + 3 \cdot 5 + 5 \cdot (-4) = 0, \\
\mathbf{1} \cdot \boldsymbol{\varepsilon} &amp;amp;  = -2 + 1 + 5 - 4 = 0.
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;The residual sum of squares is&lt;/p&gt;
&lt;p&gt;$$\text{RSS} = \Vert \boldsymbol{\varepsilon}\Vert^{2} = (-2)^{2} + 1^{2} + 5^{2} + (-4)^{2} = 46.$$&lt;/p&gt;
</text>
    </generalfeedback>
  </question>
</quiz>
