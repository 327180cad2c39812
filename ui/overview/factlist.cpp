#include "ui/overview/factlist.h"

#include "ui/widgets/controls.h"

#include <QLabel>

namespace patchbay {

FactList::FactList()
{
    setHorizontalSpacing(space::section);
    setLabelAlignment(Qt::AlignLeft);
}

void FactList::show(const QString &name, const QString &title, const QString &value, const QFont &font)
{
    QLabel *&label = m_values[name];
    if (!label) {
        label = paragraph(plainLabel());
        label->setObjectName(name);
        QLabel *caption = mutedLabel(title);
        caption->setFont(fonts::body());
        addRow(caption, label);
    }
    label->setFont(font);
    label->setText(value);
    setRowVisible(label, !value.isEmpty());
}

} // namespace patchbay
