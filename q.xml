<?xml version='1.0' encoding='utf-8'?>
<questestinterop>
  <assessment ident="symlsq123449718651fb52aebca1a0" title="Упражнения">
    <section ident="root_section">
      <item ident="symlsq123449718651fb52aebca1a0_0_0" title="Упражнение 1: Строка 1, столбец 1">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 1, столбец 1: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">2</varequal>
                <and>
                  <vargte respident="response1">2</vargte>
                  <varlte respident="response1">2</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 1 &amp;amp; 2 &amp;amp; -10 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ -1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} - R_{1} \\ R_{3} \leftarrow R_{3} + R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 2 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 5 &amp;amp; 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{5}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} + 5R_{3} \\ R_{2} \leftarrow R_{2} + 5R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 4 &amp;amp; -2 &amp;amp; 1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right) \cdot \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_0_1" title="Упражнение 1: Строка 1, столбец 2">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 1, столбец 2: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">-1</varequal>
                <and>
                  <vargte respident="response1">-1</vargte>
                  <varlte respident="response1">-1</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 1 &amp;amp; 2 &amp;amp; -10 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ -1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} - R_{1} \\ R_{3} \leftarrow R_{3} + R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 2 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 5 &amp;amp; 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{5}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} + 5R_{3} \\ R_{2} \leftarrow R_{2} + 5R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 4 &amp;amp; -2 &amp;amp; 1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right) \cdot \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_0_2" title="Упражнение 1: Строка 1, столбец 3">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 1, столбец 3: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">0</varequal>
                <and>
                  <vargte respident="response1">0</vargte>
                  <varlte respident="response1">0</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 1 &amp;amp; 2 &amp;amp; -10 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ -1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} - R_{1} \\ R_{3} \leftarrow R_{3} + R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 2 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 5 &amp;amp; 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{5}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} + 5R_{3} \\ R_{2} \leftarrow R_{2} + 5R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 4 &amp;amp; -2 &amp;amp; 1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right) \cdot \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_0_3" title="Упражнение 1: Строка 2, столбец 1">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 2, столбец 1: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">2</varequal>
                <and>
                  <vargte respident="response1">2</vargte>
                  <varlte respident="response1">2</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 1 &amp;amp; 2 &amp;amp; -10 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ -1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} - R_{1} \\ R_{3} \leftarrow R_{3} + R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 2 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 5 &amp;amp; 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{5}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} + 5R_{3} \\ R_{2} \leftarrow R_{2} + 5R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 4 &amp;amp; -2 &amp;amp; 1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right) \cdot \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_0_4" title="Упражнение 1: Строка 2, столбец 2">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 2, столбец 2: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">-1</varequal>
                <and>
                  <vargte respident="response1">-1</vargte>
                  <varlte respident="response1">-1</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 1 &amp;amp; 2 &amp;amp; -10 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ -1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} - R_{1} \\ R_{3} \leftarrow R_{3} + R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 2 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 5 &amp;amp; 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{5}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} + 5R_{3} \\ R_{2} \leftarrow R_{2} + 5R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 4 &amp;amp; -2 &amp;amp; 1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right) \cdot \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_0_5" title="Упражнение 1: Строка 2, столбец 3">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 2, столбец 3: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">1</varequal>
                <and>
                  <vargte respident="response1">1</vargte>
                  <varlte respident="response1">1</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 1 &amp;amp; 2 &amp;amp; -10 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ -1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} - R_{1} \\ R_{3} \leftarrow R_{3} + R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 2 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 5 &amp;amp; 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{5}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} + 5R_{3} \\ R_{2} \leftarrow R_{2} + 5R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 4 &amp;amp; -2 &amp;amp; 1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right) \cdot \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_0_6" title="Упражнение 1: Строка 3, столбец 1">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 3, столбец 1: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">0.6</varequal>
                <and>
                  <vargte respident="response1">0.6</vargte>
                  <varlte respident="response1">0.6</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 1 &amp;amp; 2 &amp;amp; -10 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ -1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} - R_{1} \\ R_{3} \leftarrow R_{3} + R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 2 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 5 &amp;amp; 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{5}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} + 5R_{3} \\ R_{2} \leftarrow R_{2} + 5R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 4 &amp;amp; -2 &amp;amp; 1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right) \cdot \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_0_7" title="Упражнение 1: Строка 3, столбец 2">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 3, столбец 2: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">-0.4</varequal>
                <and>
                  <vargte respident="response1">-0.4</vargte>
                  <varlte respident="response1">-0.4</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 1 &amp;amp; 2 &amp;amp; -10 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ -1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} - R_{1} \\ R_{3} \leftarrow R_{3} + R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 2 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 5 &amp;amp; 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{5}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} + 5R_{3} \\ R_{2} \leftarrow R_{2} + 5R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 4 &amp;amp; -2 &amp;amp; 1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right) \cdot \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_0_8" title="Упражнение 1: Строка 3, столбец 3">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 3, столбец 3: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">0.2</varequal>
                <and>
                  <vargte respident="response1">0.2</vargte>
                  <varlte respident="response1">0.2</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 1 &amp;amp; 2 &amp;amp; -10 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ -1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} - R_{1} \\ R_{3} \leftarrow R_{3} + R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 2 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 5 &amp;amp; 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{5}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; -5 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -5 &amp;amp; -1 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} + 5R_{3} \\ R_{2} \leftarrow R_{2} + 5R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 1 &amp;amp; 0 &amp;amp; 4 &amp;amp; -2 &amp;amp; 1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; 2 &amp;amp; -1 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; \frac{3}{5} &amp;amp; -\frac{2}{5} &amp;amp; \frac{1}{5} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 1 &amp;amp; -5 \\ 1 &amp;amp; 2 &amp;amp; -10 \\ -1 &amp;amp; 1 &amp;amp; 0 \end{array}\!\right) \cdot \frac{1}{5}\left(\!\begin{array}{rrr} 10 &amp;amp; -5 &amp;amp; 0 \\ 10 &amp;amp; -5 &amp;amp; 5 \\ 3 &amp;amp; -2 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_1_0" title="Упражнение 2: Строка 1, столбец 1">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 1, столбец 1: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">6</varequal>
                <and>
                  <vargte respident="response1">6</vargte>
                  <varlte respident="response1">6</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ -2 &amp;amp; -3 &amp;amp; -12 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ 1 &amp;amp; 3 &amp;amp; 4 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} + 2R_{1} \\ R_{3} \leftarrow R_{3} - R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 4 &amp;amp; -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{4}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 4R_{3} \\ R_{2} \leftarrow R_{2} + 4R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 0 &amp;amp; 4 &amp;amp; 1 &amp;amp; -1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 6 &amp;amp; 1 &amp;amp; -3 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right) \cdot \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_1_1" title="Упражнение 2: Строка 1, столбец 2">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 1, столбец 2: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">1</varequal>
                <and>
                  <vargte respident="response1">1</vargte>
                  <varlte respident="response1">1</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ -2 &amp;amp; -3 &amp;amp; -12 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ 1 &amp;amp; 3 &amp;amp; 4 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} + 2R_{1} \\ R_{3} \leftarrow R_{3} - R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 4 &amp;amp; -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{4}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 4R_{3} \\ R_{2} \leftarrow R_{2} + 4R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 0 &amp;amp; 4 &amp;amp; 1 &amp;amp; -1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 6 &amp;amp; 1 &amp;amp; -3 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right) \cdot \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_1_2" title="Упражнение 2: Строка 1, столбец 3">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 1, столбец 3: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">-3</varequal>
                <and>
                  <vargte respident="response1">-3</vargte>
                  <varlte respident="response1">-3</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ -2 &amp;amp; -3 &amp;amp; -12 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ 1 &amp;amp; 3 &amp;amp; 4 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} + 2R_{1} \\ R_{3} \leftarrow R_{3} - R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 4 &amp;amp; -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{4}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 4R_{3} \\ R_{2} \leftarrow R_{2} + 4R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 0 &amp;amp; 4 &amp;amp; 1 &amp;amp; -1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 6 &amp;amp; 1 &amp;amp; -3 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right) \cdot \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_1_3" title="Упражнение 2: Строка 2, столбец 1">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 2, столбец 1: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">-1</varequal>
                <and>
                  <vargte respident="response1">-1</vargte>
                  <varlte respident="response1">-1</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ -2 &amp;amp; -3 &amp;amp; -12 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ 1 &amp;amp; 3 &amp;amp; 4 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} + 2R_{1} \\ R_{3} \leftarrow R_{3} - R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 4 &amp;amp; -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{4}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 4R_{3} \\ R_{2} \leftarrow R_{2} + 4R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 0 &amp;amp; 4 &amp;amp; 1 &amp;amp; -1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 6 &amp;amp; 1 &amp;amp; -3 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right) \cdot \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_1_4" title="Упражнение 2: Строка 2, столбец 2">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 2, столбец 2: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">0</varequal>
                <and>
                  <vargte respident="response1">0</vargte>
                  <varlte respident="response1">0</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ -2 &amp;amp; -3 &amp;amp; -12 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ 1 &amp;amp; 3 &amp;amp; 4 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} + 2R_{1} \\ R_{3} \leftarrow R_{3} - R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 4 &amp;amp; -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{4}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 4R_{3} \\ R_{2} \leftarrow R_{2} + 4R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 0 &amp;amp; 4 &amp;amp; 1 &amp;amp; -1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 6 &amp;amp; 1 &amp;amp; -3 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right) \cdot \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_1_5" title="Упражнение 2: Строка 2, столбец 3">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 2, столбец 3: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">1</varequal>
                <and>
                  <vargte respident="response1">1</vargte>
                  <varlte respident="response1">1</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ -2 &amp;amp; -3 &amp;amp; -12 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ 1 &amp;amp; 3 &amp;amp; 4 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} + 2R_{1} \\ R_{3} \leftarrow R_{3} - R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 4 &amp;amp; -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{4}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 4R_{3} \\ R_{2} \leftarrow R_{2} + 4R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 0 &amp;amp; 4 &amp;amp; 1 &amp;amp; -1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 6 &amp;amp; 1 &amp;amp; -3 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right) \cdot \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_1_6" title="Упражнение 2: Строка 3, столбец 1">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 3, столбец 1: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">-0.75</varequal>
                <and>
                  <vargte respident="response1">-0.75</vargte>
                  <varlte respident="response1">-0.75</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ -2 &amp;amp; -3 &amp;amp; -12 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ 1 &amp;amp; 3 &amp;amp; 4 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} + 2R_{1} \\ R_{3} \leftarrow R_{3} - R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 4 &amp;amp; -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{4}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 4R_{3} \\ R_{2} \leftarrow R_{2} + 4R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 0 &amp;amp; 4 &amp;amp; 1 &amp;amp; -1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 6 &amp;amp; 1 &amp;amp; -3 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right) \cdot \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_1_7" title="Упражнение 2: Строка 3, столбец 2">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 3, столбец 2: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">-0.25</varequal>
                <and>
                  <vargte respident="response1">-0.25</vargte>
                  <varlte respident="response1">-0.25</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ -2 &amp;amp; -3 &amp;amp; -12 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ 1 &amp;amp; 3 &amp;amp; 4 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} + 2R_{1} \\ R_{3} \leftarrow R_{3} - R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 4 &amp;amp; -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{4}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 4R_{3} \\ R_{2} \leftarrow R_{2} + 4R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 0 &amp;amp; 4 &amp;amp; 1 &amp;amp; -1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 6 &amp;amp; 1 &amp;amp; -3 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right) \cdot \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
      <item ident="symlsq123449718651fb52aebca1a0_1_8" title="Упражнение 2: Строка 3, столбец 3">
        <itemmetadata>
          <qtimetadata>
            <qtimetadatafield>
              <fieldlabel>question_type</fieldlabel>
              <fieldentry>numerical_question</fieldentry>
            </qtimetadatafield>
            <qtimetadatafield>
              <fieldlabel>points_possible</fieldlabel>
              <fieldentry>0.1111</fieldentry>
            </qtimetadatafield>
          </qtimetadata>
        </itemmetadata>
        <presentation>
          <material>
            <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Дробь запишите десятичной, с двумя знаками после запятой.&lt;/p&gt;
&lt;p&gt;Строка 3, столбец 3: ?&lt;/p&gt;</mattext>
          </material>
          <response_str ident="response1" rcardinality="Single">
            <render_fib fibtype="Decimal">
              <response_label ident="answer1" />
            </render_fib>
          </response_str>
        </presentation>
        <resprocessing>
          <outcomes>
            <decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal" />
          </outcomes>
          <respcondition continue="Yes">
            <conditionvar>
              <other />
            </conditionvar>
            <displayfeedback feedbacktype="Response" linkrefid="general_fb" />
          </respcondition>
          <respcondition continue="No">
            <conditionvar>
              <or>
                <varequal respident="response1">0.25</varequal>
                <and>
                  <vargte respident="response1">0.25</vargte>
                  <varlte respident="response1">0.25</varlte>
                </and>
              </or>
            </conditionvar>
            <setvar action="Set" varname="SCORE">100</setvar>
          </respcondition>
        </resprocessing>
        <itemfeedback ident="general_fb">
          <flow_mat>
            <material>
              <mattext texttype="text/html">&lt;p&gt;Найдите матрицу, обратную к&lt;/p&gt;
&lt;p&gt;$$A = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Припишем к ней единичную матрицу:&lt;/p&gt;
&lt;p&gt;$$\left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ -2 &amp;amp; -3 &amp;amp; -12 &amp;amp; 0 &amp;amp; 1 &amp;amp; 0 \\ 1 &amp;amp; 3 &amp;amp; 4 &amp;amp; 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
&lt;p&gt;Первую строку обозначим \(R_{1}\) и т. д. Обнулим элементы под каждым ведущим элементом.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{2} \leftarrow R_{2} + 2R_{1} \\ R_{3} \leftarrow R_{3} - R_{1} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{3} \leftarrow R_{3} - R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 4 &amp;amp; -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Двигаясь снизу вверх, сделаем каждый ведущий элемент равным 1 и обнулим элементы над ним.&lt;/p&gt;
&lt;p&gt;$$\begin{aligned}
\begin{array}{l} R_{3} \leftarrow \frac{1}{4}R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 4 &amp;amp; 1 &amp;amp; 0 &amp;amp; 0 \\[4pt] 0 &amp;amp; 1 &amp;amp; -4 &amp;amp; 2 &amp;amp; 1 &amp;amp; 0 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 4R_{3} \\ R_{2} \leftarrow R_{2} + 4R_{3} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 2 &amp;amp; 0 &amp;amp; 4 &amp;amp; 1 &amp;amp; -1 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right) \\[4pt]
\begin{array}{l} R_{1} \leftarrow R_{1} - 2R_{2} \end{array} &amp;amp; \quad \left(\!\begin{array}{rrr|rrr} 1 &amp;amp; 0 &amp;amp; 0 &amp;amp; 6 &amp;amp; 1 &amp;amp; -3 \\[4pt] 0 &amp;amp; 1 &amp;amp; 0 &amp;amp; -1 &amp;amp; 0 &amp;amp; 1 \\[4pt] 0 &amp;amp; 0 &amp;amp; 1 &amp;amp; -\frac{3}{4} &amp;amp; -\frac{1}{4} &amp;amp; \frac{1}{4} \end{array}\!\right)
\end{aligned}$$&lt;/p&gt;
&lt;p&gt;Слева теперь единичная матрица, значит, справа обратная. Обратная матрица равна&lt;/p&gt;
&lt;p&gt;$$\boxed{A^{-1} = \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right)}$$&lt;/p&gt;
&lt;p&gt;Проверка:&lt;/p&gt;
&lt;p&gt;$$AA^{-1} = \left(\!\begin{array}{rrr} 1 &amp;amp; 2 &amp;amp; 4 \\ -2 &amp;amp; -3 &amp;amp; -12 \\ 1 &amp;amp; 3 &amp;amp; 4 \end{array}\!\right) \cdot \frac{1}{4}\left(\!\begin{array}{rrr} 24 &amp;amp; 4 &amp;amp; -12 \\ -4 &amp;amp; 0 &amp;amp; 4 \\ -3 &amp;amp; -1 &amp;amp; 1 \end{array}\!\right) = \left(\!\begin{array}{rrr} 1 &amp;amp; 0 &amp;amp; 0 \\ 0 &amp;amp; 1 &amp;amp; 0 \\ 0 &amp;amp; 0 &amp;amp; 1 \end{array}\!\right).$$&lt;/p&gt;
</mattext>
            </material>
          </flow_mat>
        </itemfeedback>
      </item>
    </section>
  </assessment>
</questestinterop>
