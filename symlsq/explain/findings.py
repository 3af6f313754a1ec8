"""The sentence for each code that judging gives. The codes are what programs see."""

from symlsq.document.formulas import Phrase
from symlsq.document.prose import counted, say

SENTENCES = {
    "has_none": say("There is no solution."),
    "has_one": say("There is exactly one solution."),
    "has_many": say("There are infinitely many solutions."),
    "fits_one": say("There is exactly one least-squares solution."),
    "fits_many": say("There are infinitely many least-squares solutions."),
    "least_squares_wanted": say(
        "The equations have no exact solution, but the least-squares one was asked for."
    ),
    "true_residual": say("The perpendicular part should be {right}."),
    "residual_only": say("The perpendicular part is right, but the projection is not given."),
    "true_value": say("The value of {unknown} should be {right}."),
    "count_only": say("The number of solutions is right, but no solution is given."),
    "outside_model": say("The equation is not of the model's form."),
    "outside_span": say("The vector does not lie in the span."),
    "miscounted": counted(
        "It has {count} value instead of {needed}.", "It has {count} values instead of {needed}.", count=0
    ),
    "missing": say("It is right as far as it goes, but gives no value for {unknowns}."),
    "right_to_places": counted(
        "It is right to {count} decimal place.", "It is right to {count} decimal places.", count=0
    ),
    "more_places": counted(
        "{count} decimal place was asked for.", "{count} decimal places were asked for.", count=0
    ),
    "right_parts": counted(
        "The value of {unknowns} is right.", "The values of {unknowns} are right.", count=0
    ),
    "right_entries": counted("Entry {entries} is right.", "Entries {entries} are right.", count=0),
    "breaks_equation": say("It breaks equation {row}: the left side comes to {given}, not {right}."),
    "not_perpendicular": say(
        "Its error is not perpendicular to {element}: their product is {given}, not zero."
    ),
    "larger_rss": say("Its squared error is {given}, but the least is {right}."),
    "shortest_wanted": say("Every member of this family is a solution, but the shortest was asked for."),
    "part_of_family": counted(
        "These are solutions, but not all of them: the whole family has {count} free parameter.",
        "These are solutions, but not all of them: the whole family has {count} free parameters.",
        count=0,
    ),
    "one_of_many": say("It is one solution of infinitely many."),
    "the_shortest": say("It is one solution of infinitely many: the shortest."),
    "missed_case": say("It misses the case {condition}."),
    "there_none": say("In that case there is no solution."),
    "there_one": say("In that case there is exactly one solution."),
    "there_many": say("In that case there are infinitely many solutions."),
    "no_answer": say("It is not false, but it does not answer the question."),
    "some_case": say("It does not hold for every value of the parameters."),
    "not_all": say("There is more to be found than this gives."),
    "only_near": say("It is only near the right answer."),
    "some_product": say("A slip in one dot product would give this."),
    "last_digits": say("Look again at how it is rounded."),
    "in_general": say("That is for general values of the parameters."),
    "other_level": say("It is right at its own level, but another was asked for."),
    "wrong_case": say("It is wrong for {condition}."),
    "first_wrong_product": say("The first wrong value is {product}: it is {right}, not {given}."),
    "first_wrong_equation": say(
        "The first thing wrong is equation {row} of the working: the solution does not satisfy it."
    ),
    "working_only": say("Every value in the working is right."),
    "working_right": say("The working is right, but the answer does not follow from it."),
    "rest_follows": say("The rest follows from it."),
    "rest_does_not_follow": say("The rest does not follow from it, so there is another mistake."),
    "vector_outside_span": say("Vector {row} does not lie in the span."),
    "vectors_not_orthogonal": say(
        "Vectors {first} and {second} are not orthogonal: their product is {given}."
    ),
    "not_normalized": say("The vectors are orthogonal, but not of unit length."),
    "too_few_vectors": counted("A basis needs {count} vector.", "A basis needs {count} vectors.", count=0),
    "not_a_candidate": say("That model is not among those that the search admits."),
    "worse_score": say("Its {criterion} is {given}, but the best is {right}."),
    "truncated": say("The digits were cut off, not rounded: rounding gives {right}, not {given}."),
    "too_coarse": say("It is rounded too coarsely: {given} stands for {right}."),
    "swapped": say("The right values are in the wrong order."),
    "sign": say("Only a sign is wrong."),
    "x_on_y": say(
        "This comes from fitting the first variable to the second, instead of the second to the first."
    ),
    "dropped_term": say("This is the best fit with the term of {unknown} left out."),
    "subset_of_equations": say("This uses only some of the equations: {equations}."),
    "wrong_dot_product": say("This comes from taking {product} as {given}, but it is {right}."),
    "assumed_orthogonal": say("This treats the vectors as orthogonal, but {product} is {right}."),
    "early_rounding": counted(
        "This comes from rounding the sums to {count} decimal place before solving.",
        "This comes from rounding the sums to {count} decimal places before solving.",
        count=0,
    ),
    "rounded_then_substituted": say("This comes from rounding {unknown} before substituting it."),
    "ignored_weights": say("This is the answer without the weights."),
    "squared_weights": say("This is the answer with the weights squared."),
    "projection_for_coefficients": say("This is the projection, not the coefficients that give it."),
    "residual_for_projection": say("This is the perpendicular part, not the projection."),
    "lost_denominator": say("The factor {factor} has been lost."),
    "mistyped_datum": say("This is the answer with row {row} taken as {given} instead of {right}."),
    "has_rank": say("The rank is {rank}."),
    "there_rank": say("In that case the rank is {rank}."),
    "there_independent": say("In that case the vectors are independent."),
    "there_dependent": say("In that case the vectors are dependent."),
    "has_dimension": say("The dimension is {dimension}."),
    "wrong_shape": say("It is {given}, but should be {right}."),
    "true_number": say("The value should be {right}."),
    "true_entry": say("The entry in row {row}, column {column} should be {right}."),
    "row_outside": say("Row {row} is no combination of the given rows, so no row operations lead to it."),
    "not_echelon": say("Row operations lead to it, but it is not yet in echelon form."),
    "not_reduced": say("It is an echelon form, though not the reduced one."),
    "are_independent": say("The vectors are linearly independent."),
    "are_dependent": say("The vectors are linearly dependent."),
    "trivial_relation": say("With every coefficient zero, any vectors add up to zero."),
    "relation_fails": say("This combination comes to {given}, not zero."),
    "basis_dependent": say("These vectors are dependent, so they are not a basis."),
    "not_in_null_space": say(
        "Vector {vector} is not in the null space: row {row} takes it to {given}, not zero."
    ),
    "not_in_complement": say(
        "Vector {vector} is not perpendicular to given vector {row}: their product is {given}."
    ),
    "is_invertible": say("The matrix has an inverse."),
    "is_singular": say("The matrix is singular, and has no inverse."),
    "inverse_wanted": say("The matrix has an inverse, but the answer does not give it."),
    "unexplained_row": say("No row operation explains row {row} of matrix {matrix}."),
    "operation_gives": say("The stated operation gives {right} as row {row} of matrix {matrix}."),
    "step_fails_at": say(
        "The step to matrix {matrix} multiplies or divides by zero for {condition}, so that case has to be "
        "treated apart."
    ),
    "lost_row": say("Matrix {matrix} has lost a row: its rank is lower than before."),
    "chain_right": say("Every matrix follows from the one before it by row operations."),
    "reduced_columns": say(
        "These span the columns of the reduced matrix; the basis is taken from the given one."
    ),
    "rows_for_columns": say("This is a basis of the row space."),
    "columns_for_rows": say("This is a basis of the column space."),
    "rows_for_null_space": say("This is a basis of the row space, not of the null space."),
    "span_for_complement": say("This is a basis of the span itself, not of its complement."),
    "null_signs": say("The entries of the reduced matrix were not negated when they were moved across."),
    "lost_determinant": say("The division by the determinant has been left out."),
    "times_determinant": say("This is multiplied by the determinant instead of divided."),
    "transposed": say("This is the transpose of the answer."),
    "cofactor_signs": say("The alternating signs of the cofactors have been left out."),
    "unswapped_diagonal": say("The two entries on the diagonal have not changed places."),
    "reciprocals": say("Each entry has been inverted by itself."),
    "diagonal_only": say("This is the product of the diagonal, but the matrix is not triangular."),
    "projection_for_pseudoinverse": say("This is the projection matrix, not the pseudoinverse."),
    "assumed_orthonormal": say("This treats the vectors as orthonormal."),
    "summed_projections": say(
        "This adds the projections onto each vector, which serves only for orthogonal ones."
    ),
    "onto_complement": say("This projects onto the orthogonal complement."),
    "true_quantity": say("The value of {name} should be {right}."),
    "is_rejected": say("The p-value is {right}, so the hypothesis is rejected."),
    "is_not_rejected": say("The p-value is {right}, so the hypothesis is not rejected."),
    "stops_short": say("It is right as far as it goes, but stops short of what was asked."),
    "breaks_constraint": say("It breaks constraint {row}: the left side comes to {given}, not {right}."),
    "unadjusted": say("This is the answer without the constraints or the penalty."),
    "wrong_freedom": say("This takes the degrees of freedom as {given} instead of {right}."),
    "z_for_t": say("This uses the normal distribution in place of Student's."),
    "one_tail": say("This uses one tail of the distribution instead of both."),
    "two_tails": say("This uses both tails of the distribution instead of one."),
    "mean_for_new": say("This is the interval for the mean response, not for a new observation."),
    "new_for_mean": say("This is the interval for a new observation, not for the mean response."),
    "logarithm_kept": say("The logarithm of a coefficient has been left in place of the coefficient."),
    "rescaled_errors": say(
        "This rescales the errors by the scatter, although the standard deviations are given."
    ),
    "lost_quantile": say("The standard error has not been multiplied by the quantile."),
    "carried_rounding": say("This comes from going on with a rounded standard error or quantile."),
    "square_for_root": say("A quantity and its square have been confused."),
    "other_criterion": say("That model is the best by {criterion}."),
}

# The mistakes that a generated exercise can show, as a teacher's table names them.
MISTAKES = {
    "truncated": Phrase("digits cut off"),
    "too_coarse": Phrase("rounded too coarsely"),
    "swapped": Phrase("values in the wrong order"),
    "sign": Phrase("a wrong sign"),
    "x_on_y": Phrase("the variables exchanged"),
    "dropped_term": Phrase("a term left out"),
    "subset_of_equations": Phrase("only some equations used"),
    "wrong_dot_product": Phrase("a wrong dot product"),
    "assumed_orthogonal": Phrase("vectors taken as orthogonal"),
    "early_rounding": Phrase("rounded too early"),
    "rounded_then_substituted": Phrase("rounded too early"),
    "carried_rounding": Phrase("rounded too early"),
    "ignored_weights": Phrase("the weights left out"),
    "squared_weights": Phrase("the weights squared"),
    "projection_for_coefficients": Phrase("the projection for its coefficients"),
    "residual_for_projection": Phrase("the perpendicular part for the projection"),
    "lost_denominator": Phrase("a denominator lost"),
    "mistyped_datum": Phrase("a number copied wrongly"),
    "rows_for_null_space": Phrase("the row space for the null space"),
    "null_signs": Phrase("signs kept when moved across"),
    "lost_determinant": Phrase("not divided by the determinant"),
    "times_determinant": Phrase("multiplied by the determinant"),
    "transposed": Phrase("transposed"),
    "cofactor_signs": Phrase("the cofactors' signs left out"),
    "unswapped_diagonal": Phrase("the diagonal not swapped"),
    "reciprocals": Phrase("each entry inverted"),
    "wrong_freedom": Phrase("wrong degrees of freedom"),
    "z_for_t": Phrase("the normal distribution for Student's"),
    "one_tail": Phrase("one tail for two"),
}

# Evidence that does not give the answer away, and diagnoses that do.
HINTS = frozenset(
    [
        "breaks_equation",
        "breaks_constraint",
        "not_perpendicular",
        "right_parts",
        "right_entries",
        "right_to_places",
        "more_places",
        "missing",
        "miscounted",
        "count_only",
        "residual_only",
        "one_of_many",
        "the_shortest",
        "shortest_wanted",
        "outside_model",
        "outside_span",
        "vector_outside_span",
        "vectors_not_orthogonal",
        "not_normalized",
        "basis_dependent",
        "not_in_null_space",
        "not_in_complement",
        "relation_fails",
        "trivial_relation",
        "row_outside",
        "not_echelon",
        "not_reduced",
        "inverse_wanted",
        "stops_short",
        "other_level",
        "no_answer",
        "not_a_candidate",
    ]
)
VEILED = {
    "missed_case": "some_case",
    "wrong_case": "some_case",
    "part_of_family": "not_all",
    "too_few_vectors": "not_all",
    "truncated": "last_digits",
    "too_coarse": "only_near",
    "wrong_dot_product": "some_product",
}
